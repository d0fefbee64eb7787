find_package(nlohmann_json REQUIRED)

mobtick_tests(replay
  SOURCES bounds_test.cpp page_file_test.cpp tree_bounds_test.cpp ../cli/program.cpp
  USES mobtick_replay)
add_dependencies(replay_tests mobtick)
target_compile_definitions(replay_tests PRIVATE
  MOBTICK_PROGRAM="$<TARGET_FILE:mobtick>"
  MOBTICK_SCRATCH="${CMAKE_CURRENT_BINARY_DIR}")

# The page is the same in every build, so one build drives it in a browser.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MOBTICK_SANITIZE)
  add_test(NAME ReplayPage.InChromium COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/in_browser.sh $<TARGET_FILE:mobtick>)
endif()
