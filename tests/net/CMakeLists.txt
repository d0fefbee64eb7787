find_package(OpenSSL 3 REQUIRED)
find_package(spdlog REQUIRED)

mobtick_tests(net
  SOURCES accounts_test.cpp client.cpp conversation_test.cpp fuzz_connection.cpp limits_test.cpp login_test.cpp
          mock_accounts.cpp packets.cpp
  USES mobtick_net OpenSSL::Crypto spdlog::spdlog)
# That sanitizer needs descriptors of its own to check a virtual call.
if(MOBTICK_SANITIZE MATCHES undefined)
  target_compile_definitions(net_tests PRIVATE SANITIZER_NEEDS_DESCRIPTORS)
endif()

option(MOBTICK_FUZZ "Build fuzz_connection; it needs clang, and fuzzer-no-link in MOBTICK_SANITIZE" OFF)
if(MOBTICK_FUZZ)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang OR NOT MOBTICK_SANITIZE MATCHES fuzzer-no-link)
    message(FATAL_ERROR "MOBTICK_FUZZ needs clang, and fuzzer-no-link in MOBTICK_SANITIZE")
  endif()
  add_executable(fuzz_connection fuzz_connection.cpp packets.cpp)
  target_link_libraries(fuzz_connection PRIVATE mobtick_net)
  target_link_options(fuzz_connection PRIVATE -fsanitize=fuzzer)
endif()
