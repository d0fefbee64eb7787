# `cmake --install`, and a .deb from `cpack`.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mobtick)
install(TARGETS mobtick_library EXPORT mobtick)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT mobtick NAMESPACE mobtick:: FILE mobtickConfig.cmake DESTINATION ${config_folder})
write_basic_package_version_file(mobtickConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/mobtickConfigVersion.cmake DESTINATION ${config_folder})

# Its paths count from the file itself, so that they hold under any prefix.
foreach(folder LIBDIR INCLUDEDIR)
  file(RELATIVE_PATH way_to_${folder} ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_${folder}})
endforeach()
configure_file(cmake/mobtick.pc.in mobtick.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mobtick.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(MOBTICK_PROGRAM)
  install(TARGETS mobtick)
endif()
install(FILES README.md CHANGELOG.md src/data/generated/NOTICE.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Mobtick project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The mobtick command, and the library with its C++ and C headers.")
include(CPack)
