find_package(tomlplusplus REQUIRED GLOBAL)

mobtick_layer(text
  SOURCES parse_toml.cpp read_stacks.cpp toml_value.cpp
  USES messages
  PRIVATE tomlplusplus::tomlplusplus)
