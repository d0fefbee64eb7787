mobtick_layer(tree
  SOURCES atlas.cpp chunk_tree.cpp generators.cpp record.cpp viewer.cpp
          fractal.cpp insides.cpp landmarks.cpp materials.cpp overview.cpp textures.cpp
  USES world)
