# Installs the app, and tells CPack how to pack it with the library. Lessons, wording and themes are in the binary.
include(GNUInstallDirs)
set(package_assets ${PROJECT_SOURCE_DIR}/assets/package)

configure_file(${package_assets}/heapbeat.1 heapbeat.1 @ONLY)
execute_process(COMMAND gzip --force --no-name ${PROJECT_BINARY_DIR}/heapbeat.1 COMMAND_ERROR_IS_FATAL ANY)

# The machines that a package goes to have an older C++ runtime than GCC 16's. Ours is hidden from their libraries.
if(NOT HEAPBEAT_SANITIZE AND NOT HEAPBEAT_CONDA_PREFIX)
  target_link_options(heapbeat PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endif()

install(TARGETS heapbeat)
install(FILES ${PROJECT_BINARY_DIR}/heapbeat.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${package_assets}/heapbeat.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${package_assets}/heapbeat.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES assets/scenario.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/heapbeat)
install(FILES ${PROJECT_BINARY_DIR}/page/heapbeat.html DESTINATION ${CMAKE_INSTALL_DATADIR}/heapbeat OPTIONAL)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY tests/example TYPE DOC)

# A conda build links to its environment, which a .deb cannot depend on.
set(CPACK_GENERATOR TGZ)
if(NOT HEAPBEAT_CONDA_PREFIX)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT heapbeat)
set(CPACK_PACKAGE_VENDOR heapbeat)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows how a scheduled thread pool works")
set(CPACK_PACKAGE_DESCRIPTION "A complete executor runs a scripted scenario, and the window shows every
comparison in its heap and every signal between its threads.
The executor is included as a C++23 library.")
set(CPACK_PACKAGE_FILE_NAME heapbeat-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see what is opened at run time.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libgl1, libglx-mesa0, libgl1-mesa-dri, fonts-inter, fonts-jetbrains-mono, fonts-droid-fallback, hicolor-icon-theme")
include(CPack)
