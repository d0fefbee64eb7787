cmake_minimum_required(VERSION 4.4)
project(mobtick VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A deterministic entity engine for block worlds")

option(MOBTICK_PROGRAM "Build the mobtick command, with its server" ${PROJECT_IS_TOP_LEVEL})
option(MOBTICK_PYTHON "Build the Python module" OFF)
option(MOBTICK_TESTS "Build the tests and benchmarks" OFF)
option(MOBTICK_INSTALL "Make rules to install and to pack" ${PROJECT_IS_TOP_LEVEL})
option(MOBTICK_NATIVE "Use every instruction of this machine's processor; results do not change" OFF)
set(MOBTICK_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

include(cmake/compiler.cmake)
include(cmake/layers.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(tsl-robin-map REQUIRED)

# In dependency order: a layer can link only to those before it.
set(library_layers core drops data messages codec text loot inventory world tree physics entity formats items crowd
                   nav arena combat projectiles machines player mind sim store scenario replay lab c)
set(program_layers protocol net feeds server cli)

foreach(layer IN LISTS library_layers)
  add_subdirectory(src/${layer})
endforeach()
include(cmake/library.cmake)

if(MOBTICK_PROGRAM)
  foreach(layer IN LISTS program_layers)
    add_subdirectory(src/${layer})
  endforeach()
endif()

if(MOBTICK_PYTHON)
  add_subdirectory(python)
endif()

if(MOBTICK_INSTALL)
  include(cmake/install.cmake)
endif()

if(MOBTICK_TESTS)
  enable_testing()
  include(tests/c/language.cmake)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
