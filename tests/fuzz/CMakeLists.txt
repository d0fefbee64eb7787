find_package(OpenSSL 3 REQUIRED)
find_package(spdlog REQUIRED)

add_library(fuzz_targets STATIC game_files.cpp server.cpp stored.cpp target.cpp typed.cpp
  ../formats/nbt_writer.cpp ../formats/samples.cpp ../net/fuzz_connection.cpp ../net/packets.cpp)
target_include_directories(fuzz_targets PRIVATE ../formats ../net)
target_compile_definitions(fuzz_targets PRIVATE MOBTICK_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC mobtick_cli
  PRIVATE GTest::gmock OpenSSL::Crypto PkgConfig::deflate PkgConfig::lz4 PkgConfig::xxhash spdlog::spdlog)

mobtick_tests(fuzz SOURCES targets_test.cpp USES fuzz_targets)

# In other builds it is only compiled, so that it is checked.
add_library(fuzz_entry OBJECT main.cpp)
target_link_libraries(fuzz_entry PUBLIC fuzz_targets)
if(MOBTICK_SANITIZE MATCHES fuzzer)
  add_executable(mobtick_fuzz)
  target_link_libraries(mobtick_fuzz PRIVATE fuzz_entry)
  target_link_options(mobtick_fuzz PRIVATE -fsanitize=fuzzer)
endif()
