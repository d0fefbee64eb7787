pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET GLOBAL sqlite3)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

mobtick_layer(store
  SOURCES database.cpp descriptor.cpp envelope.cpp packing.cpp replacement.cpp save_tables.cpp saver.cpp
          snapshot_files.cpp stored_file.cpp summary.cpp
  USES sim tree
  PRIVATE PkgConfig::sqlite PkgConfig::zstd PkgConfig::xxhash Threads::Threads)
