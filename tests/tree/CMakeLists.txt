mobtick_tests(tree
  SOURCES fractal_test.cpp insides_test.cpp
  USES mobtick_tree)
# These look at millions of blocks.
target_compile_options(tree_tests PRIVATE -O1)
