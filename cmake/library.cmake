# libmobtick, as the target mobtick::mobtick: the layers in one shared library, behind the C++ and C headers.
include(GNUInstallDirs)

add_library(mobtick_library SHARED)
add_library(mobtick::mobtick ALIAS mobtick_library)
foreach(layer IN LISTS library_layers)
  target_sources(mobtick_library PRIVATE $<TARGET_OBJECTS:mobtick_${layer}>)
  target_link_libraries(mobtick_library PRIVATE mobtick_${layer})
endforeach()

target_include_directories(mobtick_library
  INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(mobtick_library INTERFACE cxx_std_23)
# The headers' arithmetic must round in a host as it does here.
target_compile_options(mobtick_library INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off>)

set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
target_link_options(mobtick_library PRIVATE LINKER:--version-script=${exports} LINKER:-Bsymbolic-functions)
# Until 1.0, each minor version may change the binary interface.
set_target_properties(mobtick_library PROPERTIES
  OUTPUT_NAME mobtick EXPORT_NAME mobtick LINK_DEPENDS ${exports}
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
