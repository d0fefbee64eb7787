mobtick_layer(sim
  SOURCES block_updates.cpp commands.cpp costs.cpp default_hooks.cpp families.cpp frames.cpp living_commands.cpp
          mob_commands.cpp mob_motion.cpp mob_views.cpp player_views.cpp queries.cpp reports.cpp simulation.cpp
          spawning.cpp stage.cpp tick.cpp unloading.cpp views.cpp wildlife.cpp
          dispatch.cpp explorers.cpp keeper.cpp realm.cpp regroup.cpp spread.cpp travel.cpp tree_views.cpp
          capture.cpp command_codec.cpp entity_codec.cpp recording.cpp saved_header.cpp snapshot.cpp unpack.cpp
          absentees.cpp settings.cpp streaming.cpp
  USES machines mind player tree)
