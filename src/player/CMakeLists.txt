mobtick_layer(player
  SOURCES advancement_book.cpp agent.cpp block_actions.cpp client_link.cpp default_advancements.cpp
          hunger.cpp inventory_actions.cpp item_actions.cpp life_actions.cpp pickup.cpp players.cpp screen_actions.cpp
          scripted_player.cpp
          allowance.cpp client_moves.cpp digging.cpp move_checks.cpp steering.cpp
  USES projectiles)
