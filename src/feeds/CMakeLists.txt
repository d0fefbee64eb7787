set(chunk_sources
  block_looks.cpp chunk_feed.cpp chunk_light.cpp chunk_packets.cpp chunk_sheet.cpp chunk_watcher.cpp
  section_digest.cpp)

set(entity_sources
  entity_events.cpp entity_feed.cpp entity_looks.cpp entity_motion.cpp entity_roster.cpp entity_watcher.cpp)

mobtick_layer(feeds
  SOURCES onlooker.h ${chunk_sources} ${entity_sources}
  USES protocol sim)
set_target_properties(mobtick_feeds PROPERTIES LINKER_LANGUAGE CXX)
