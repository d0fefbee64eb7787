mobtick_layer(tree
  SOURCES atlas.cpp chunk_tree.cpp generators.cpp record.cpp viewer.cpp
          insides.cpp overview.cpp
  USES world)
