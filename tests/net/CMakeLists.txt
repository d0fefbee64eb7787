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
