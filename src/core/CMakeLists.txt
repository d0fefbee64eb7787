find_package(TBB REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

mobtick_layer(core
  SOURCES hash.cpp names.cpp path.cpp ray.cpp tbb_executor.cpp trig.cpp uuid.cpp version.cpp workers.cpp
  PUBLIC fmt::fmt tsl::robin_map Threads::Threads
  PRIVATE TBB::tbb PkgConfig::xxhash)
target_compile_definitions(mobtick_core PRIVATE MOBTICK_VERSION="${PROJECT_VERSION}")

# The sanitizer cannot see the locks inside the prebuilt library, and would report its task objects.
if(MOBTICK_SANITIZE STREQUAL "thread")
  set_source_files_properties(tbb_executor.cpp PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS MOBTICK_THREAD_SANITIZER)
endif()
