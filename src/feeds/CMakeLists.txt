set(chunk_sources)

set(entity_sources)

mobtick_layer(feeds
  SOURCES onlooker.h ${chunk_sources} ${entity_sources}
  USES protocol sim)
set_target_properties(mobtick_feeds PROPERTIES LINKER_LANGUAGE CXX)
