mobtick_layer(protocol
  SOURCES frames.cpp registries.cpp requests.cpp wire.cpp
  USES codec
  PRIVATE PkgConfig::deflate)
