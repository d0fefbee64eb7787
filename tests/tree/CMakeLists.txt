pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmpxx)

mobtick_tests(tree
  SOURCES chunk_tree_test.cpp fractal_test.cpp insides_test.cpp overview_test.cpp path_test.cpp
          viewer_test.cpp
  USES mobtick_sim PkgConfig::gmp)
