mobtick_tests(recorded SOURCES recorded_test.cpp USES mobtick_scenario tomlplusplus::tomlplusplus)
target_compile_definitions(recorded_tests PRIVATE RECORDINGS="${CMAKE_CURRENT_SOURCE_DIR}")
