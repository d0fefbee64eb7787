if(NOT MOBTICK_PROGRAM)
  message(FATAL_ERROR "The Python package holds the mobtick command, so it needs MOBTICK_PROGRAM")
endif()

find_package(Python 3.15 REQUIRED COMPONENTS Interpreter Development.Module GLOBAL)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_folder OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED PATHS ${nanobind_folder} NO_DEFAULT_PATH)

nanobind_add_module(mobtick_python NB_SUPPRESS_WARNINGS PROTECT_STACK
  src/commands.cpp src/convert.cpp src/entities.cpp src/frames.cpp src/lab.cpp src/module.cpp src/simulations.cpp
  src/worlds.cpp)
target_link_libraries(mobtick_python PRIVATE mobtick::mobtick)
# nanobind would take the engine's robin-map, which may be too old for it, instead of its own.
target_include_directories(nanobind-static-ps BEFORE PRIVATE ${NB_DIR}/ext/robin_map/include)
# Our warnings and lint are not for nanobind's own sources.
target_compile_options(nanobind-static-ps PRIVATE -w)
set_target_properties(nanobind-static-ps PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# With this binary folder on PYTHONPATH, the package works as it does when installed.
set(staged ${CMAKE_CURRENT_BINARY_DIR}/mobtick)
set_target_properties(mobtick_python PROPERTIES
  OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${staged} INSTALL_RPATH $ORIGIN)
file(MAKE_DIRECTORY ${staged}/bin)
file(CREATE_LINK ${PROJECT_BINARY_DIR}/mobtick ${staged}/bin/mobtick SYMBOLIC)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} mobtick/*.py mobtick/*.pyi mobtick/py.typed)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${module} ${CMAKE_CURRENT_BINARY_DIR}/${module} SYMBOLIC)
endforeach()

# What a wheel holds beside the modules. It cannot hold links, so the library goes under the name that is loaded.
set(for_wheel COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS mobtick_python LIBRARY DESTINATION mobtick ${for_wheel})
install(PROGRAMS $<TARGET_FILE:mobtick_library> RENAME $<TARGET_SONAME_FILE_NAME:mobtick_library>
  DESTINATION mobtick ${for_wheel})
install(TARGETS mobtick RUNTIME DESTINATION mobtick/bin ${for_wheel})
