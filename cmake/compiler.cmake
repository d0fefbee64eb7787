include(CheckCXXSourceCompiles)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# By itself clang takes the library of the system's gcc, which may be older than the one on the PATH.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT CMAKE_CXX_FLAGS MATCHES --gcc-install-dir)
  execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
  cmake_path(GET libgcc PARENT_PATH gcc_folder)
  string(APPEND CMAKE_CXX_FLAGS " --gcc-install-dir=${gcc_folder}")
endif()
check_cxx_source_compiles("#include <version>\nstatic_assert(_GLIBCXX_RELEASE >= 16);\nint main() {}" MOBTICK_HAS_GCC_16)
if(NOT MOBTICK_HAS_GCC_16)
  message(FATAL_ERROR "Mobtick needs gcc 16, or clang 22 with gcc 16's library. docs/install.md has a way to get it.")
endif()
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# With no build type nothing would be optimised. This leaves a host's own targets as they are.
add_compile_options($<$<CONFIG:>:-O3>)
add_compile_definitions($<$<CONFIG:>:NDEBUG>)

# The layers go into a shared library too, which shows only what the public headers declare.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
add_compile_options(-fno-semantic-interposition)

# Parsing headers takes most of a build, so each target is compiled as one unit. Its files must therefore not
# repeat a name, even a private one.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# A fused multiply-add rounds once where the game rounds twice. A host's flags must not loosen that.
add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

if(MOBTICK_NATIVE)
  add_compile_options(-march=native)
endif()

if(MOBTICK_SANITIZE)
  add_compile_options(-fsanitize=${MOBTICK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MOBTICK_SANITIZE})
endif()
