mobtick_tests(store
  SOURCES absentees_test.cpp crash_test.cpp deep_test.cpp files_test.cpp folder.cpp forgery_test.cpp
          host_blocks_test.cpp kept_test.cpp round_trip_test.cpp saver_test.cpp village.cpp ../formats/nbt_writer.cpp
  USES mobtick_store mobtick_formats test_scenes PkgConfig::sqlite PkgConfig::xxhash PkgConfig::deflate
       PkgConfig::lz4)
target_compile_definitions(store_tests PRIVATE KEPT_FILES="${CMAKE_CURRENT_SOURCE_DIR}/data")
