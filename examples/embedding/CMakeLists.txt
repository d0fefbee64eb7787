# A project of its own. It uses an installed Mobtick, or else fetches the one at -DMOBTICK_GIT=URL.
cmake_minimum_required(VERSION 4.4)
project(embedding LANGUAGES C CXX)
set(CMAKE_C_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(DEFINED MOBTICK_GIT)
  include(FetchContent)
  FetchContent_Declare(mobtick GIT_REPOSITORY ${MOBTICK_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(mobtick)
elseif(NOT TARGET mobtick::mobtick)
  find_package(mobtick 0.1 REQUIRED)
endif()
find_package(Threads REQUIRED)

add_executable(host host.cpp)
target_link_libraries(host PRIVATE mobtick::mobtick Threads::Threads)

add_executable(run_scenario_cpp run_scenario.cpp)
target_link_libraries(run_scenario_cpp PRIVATE mobtick::mobtick)

add_executable(run_scenario_c run_scenario.c)
target_link_libraries(run_scenario_c PRIVATE mobtick::mobtick)
