# It looks at millions of cells, so it alone is worth optimising.
add_library(chunk_mirror STATIC chunk_mirror.cpp)
target_compile_options(chunk_mirror PRIVATE -O2)
target_link_libraries(chunk_mirror PUBLIC mobtick_feeds)

mobtick_tests(feeds
  SOURCES entity_feed_test.cpp entity_mirror.cpp chunk_feed_test.cpp
  USES chunk_mirror test_scenes)
