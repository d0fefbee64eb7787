find_package(CURL REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)

mobtick_layer(net
  SOURCES account_service.cpp connection.cpp conversation.cpp crypto.cpp error_log.cpp frame_reader.cpp hub.cpp
          listener.cpp log.cpp mailbox.cpp metrics_page.cpp network.cpp profiles.cpp
  USES protocol
  PRIVATE CURL::libcurl OpenSSL::Crypto PkgConfig::deflate Threads::Threads nlohmann_json::nlohmann_json
          spdlog::spdlog)
target_include_directories(mobtick_net SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
