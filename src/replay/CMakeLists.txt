find_package(nlohmann_json REQUIRED)

set(viewer_file ${PROJECT_SOURCE_DIR}/viewer/dist/viewer.html)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${viewer_file})
file(READ ${viewer_file} viewer)
configure_file(viewer_html.h.in viewer_html.h @ONLY)

mobtick_layer(replay
  SOURCES catalogue.cpp mind_log.cpp page.cpp palette.cpp path_table.cpp recorder.cpp scenery.cpp stream.cpp
          tick_plot.cpp track.cpp tree_log.cpp tree_scenery.cpp
  USES scenario
  PUBLIC nlohmann_json::nlohmann_json
  PRIVATE PkgConfig::deflate)
target_include_directories(mobtick_replay SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
