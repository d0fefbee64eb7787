pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmpxx)

mobtick_tests(tree
  SOURCES chunk_tree_test.cpp fractal_test.cpp insides_test.cpp overview_test.cpp path_test.cpp
          viewer_test.cpp
          release_test.cpp spaces_test.cpp travel_test.cpp wander_test.cpp
  USES test_scenes PkgConfig::gmp)
