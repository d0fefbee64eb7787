# All that a build needs, for a machine without root or apt. docs/install.md has the commands.
name: mobtick
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx >=16
  - cmake >=4.4
  - ninja
  - pkg-config
  - python >=3.15
  - pip
  # The library.
  - fmt
  - libdeflate
  - libsqlite
  - lz4-c
  - nlohmann_json
  - tbb-devel
  - tomlplusplus
  - tsl_robin_map
  - xxhash
  - zstd
  # The command and its server.
  - asio
  - cli11
  - libcurl
  - libedit
  - openssl
  - spdlog >=1.15  # Older builds bundle an fmt of their own.
