mobtick_layer(inventory
  SOURCES clicks.cpp drag.cpp inventory.cpp layout.cpp quick_move.cpp recipes.cpp screen.cpp slots.cpp
  USES codec)
