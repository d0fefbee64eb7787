pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
pkg_check_modules(lz4 REQUIRED IMPORTED_TARGET GLOBAL liblz4)

mobtick_layer(codec
  SOURCES archive.cpp decompressor.cpp java_text.cpp lz4_blocks.cpp nbt.cpp nbt_text.cpp
  USES messages
  PRIVATE PkgConfig::deflate PkgConfig::lz4 PkgConfig::xxhash)
