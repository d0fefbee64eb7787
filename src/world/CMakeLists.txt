mobtick_layer(world
  SOURCES build.cpp chunk.cpp daylight.cpp generators.cpp hills.cpp host_blocks.cpp joins.cpp section.cpp
          shapes.cpp summary.cpp world.cpp
  USES codec)
