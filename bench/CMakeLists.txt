find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)

add_executable(mobtick_bench combat_bench.cpp engine_bench.cpp feed_bench.cpp store_bench.cpp tree_bench.cpp)
target_link_libraries(mobtick_bench PRIVATE mobtick_feeds mobtick_store benchmark::benchmark_main)
# Its macros use __COUNTER__.
target_compile_options(mobtick_bench PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)

add_executable(mobtick_arrivals arrivals.cpp)
target_link_libraries(mobtick_arrivals PRIVATE arrival_trial mobtick_formats CLI11::CLI11)

foreach(language IN ITEMS c cpp)
  add_executable(mobtick_positions_${language} positions.${language})
  target_link_libraries(mobtick_positions_${language} PRIVATE mobtick::mobtick)
endforeach()
