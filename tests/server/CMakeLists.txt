# The sanitizers see the server too, but for the one that is too slow to keep up with real time.
if(NOT MOBTICK_SANITIZE STREQUAL "thread")
  foreach(part IN ITEMS commands play safety strict)
    add_test(NAME Server.${part} COMMAND node --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/${part}.test.js)
    set_tests_properties(Server.${part} PROPERTIES
      ENVIRONMENT MOBTICK=$<TARGET_FILE:mobtick> LABELS server PROCESSORS 2 TIMEOUT 300)
  endforeach()
endif()
