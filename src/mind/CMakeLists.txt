# In this order, since a kind can extend only an earlier one.
foreach(name plain animals monsters)
  set(file ${CMAKE_CURRENT_SOURCE_DIR}/kinds/${name}.toml)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(APPEND built_in_kinds "std::pair<std::string_view, std::string_view>{\"${name}.toml\", R\"toml(${text})toml\"},\n")
endforeach()
configure_file(built_in_kinds.h.in built_in_kinds.h @ONLY)

mobtick_layer(mind
  SOURCES bestiary.cpp brain.cpp controllers.cpp fighting.cpp herding.cpp key_registry.cpp minds.cpp moving_minds.cpp navigator.cpp
          read_kinds.cpp read_parts.cpp roaming.cpp route.cpp router.cpp searcher.cpp sensors.cpp
          sightings.cpp thought.cpp walking.cpp
  USES crowd nav projectiles text)
target_include_directories(mobtick_mind PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
