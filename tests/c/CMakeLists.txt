mobtick_tests(c
  SOURCES commands_test.cpp courier.c errors_test.cpp files_test.cpp minds_test.cpp queries_test.cpp
          threads_test.cpp ../cli/tiny_build.cpp
  USES mobtick::mobtick)
# The header is for hosts with older compilers too.
set_target_properties(c_tests PROPERTIES C_STANDARD 99)

set(examples ${PROJECT_SOURCE_DIR}/examples/embedding)
set(check_example ${CMAKE_CURRENT_SOURCE_DIR}/example.sh $<TARGET_FILE:mobtick>)
add_test(NAME Embedding.cpp COMMAND ${check_example} $<TARGET_FILE:run_scenario_cpp>)
add_test(NAME Embedding.c COMMAND ${check_example} $<TARGET_FILE:run_scenario_c>)

# A sanitized library loads only into a sanitized program.
if(NOT MOBTICK_SANITIZE)
  add_test(NAME Embedding.java COMMAND ${check_example} java --enable-native-access=ALL-UNNAMED
                                       ${examples}/RunScenario.java $<TARGET_FILE:mobtick_library>)
endif()

add_test(NAME Embedding.exports
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exports.sh $<TARGET_FILE:mobtick_library> ${PROJECT_SOURCE_DIR}/include)

open_page(c)
test_next_sample(c_first "^landed after 18 ticks" c)
test_next_sample(c_behaviour "^the fox is home" c)
