find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

set(demo_file ${PROJECT_SOURCE_DIR}/examples/demo.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${demo_file})
file(READ ${demo_file} demo_scenario)
configure_file(demo_scenario.h.in demo_scenario.h @ONLY)

mobtick_layer(cli
  SOURCES arguments.cpp console.cpp inspect.cpp json_report.cpp progress.cpp run.cpp
          text_report.cpp tick_times.cpp trace.cpp trace_entity.cpp trace_file.cpp
          diff.cpp drop_arguments.cpp drops.cpp replay_path.cpp sweep.cpp sweep_report.cpp value_lists.cpp
          outputs.cpp run_notes.cpp verify.cpp serve.cpp
  USES lab replay scenario server
  PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(mobtick_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(mobtick lab_options.cpp main.cpp serve_options.cpp)
target_link_libraries(mobtick PRIVATE mobtick_cli CLI11::CLI11)
set_target_properties(mobtick PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
