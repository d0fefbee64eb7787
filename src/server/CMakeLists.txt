pkg_check_modules(libedit REQUIRED IMPORTED_TARGET GLOBAL libedit)

mobtick_layer(server
  SOURCES advancement_packets.cpp client_view.cpp console_input.cpp game.cpp metrics.cpp pace.cpp player_list.cpp server.cpp
          line_editor.cpp save_lock.cpp session.cpp session_requests.cpp spawn_point.cpp viewpoint.cpp
          call.cpp command_table.cpp entity_commands.cpp selector.cpp server_commands.cpp world_commands.cpp
  USES feeds net scenario store
  PRIVATE PkgConfig::libedit)
