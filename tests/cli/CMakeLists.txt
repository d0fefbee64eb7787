find_package(nlohmann_json REQUIRED)

mobtick_tests(cli
  SOURCES actions_test.cpp animals_test.cpp bad_actions_test.cpp command_test.cpp examples_test.cpp explain_test.cpp
          kinds_test.cpp monsters_test.cpp machine_actions_test.cpp program.cpp scenario_test.cpp scenes.cpp spawn_keys_test.cpp tiny_build.cpp
          wildlife_test.cpp
  USES fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(cli_tests mobtick)
target_compile_definitions(cli_tests PRIVATE
  MOBTICK_PROGRAM="$<TARGET_FILE:mobtick>"
  MOBTICK_EXAMPLES="${PROJECT_SOURCE_DIR}/examples"
  MOBTICK_DOCS="${PROJECT_SOURCE_DIR}/docs"
  MOBTICK_SCRATCH="${CMAKE_CURRENT_BINARY_DIR}")

mobtick_tests(lab
  SOURCES diff_test.cpp drops_test.cpp expect_test.cpp manual_test.cpp parameters_test.cpp program.cpp scenes.cpp sweep_test.cpp
          resume_test.cpp saves_test.cpp scenario_run_test.cpp tiny_build.cpp tree_test.cpp
  USES mobtick_lab fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(lab_tests mobtick)
target_compile_definitions(lab_tests PRIVATE $<TARGET_PROPERTY:cli_tests,COMPILE_DEFINITIONS>)
