# Only tests, examples and benchmarks are in C. They use the C compiler that goes with the C++ one, since the
# sanitizers of two compilers do not mix.
if(NOT CMAKE_C_COMPILER AND NOT DEFINED ENV{CC} AND CMAKE_CXX_COMPILER MATCHES "^(.*clang)\\+\\+([^/]*)$")
  set(CMAKE_C_COMPILER ${CMAKE_MATCH_1}${CMAKE_MATCH_2})
endif()
enable_language(C)
set(CMAKE_C_STANDARD 23)
set(CMAKE_C_EXTENSIONS OFF)

# A sanitized library needs the sanitizers' C++ runtime in the program, even if that is in C.
if(MOBTICK_SANITIZE)
  add_link_options($<$<LINK_LANG_AND_ID:C,Clang>:--driver-mode=g++>)
endif()
