find_package(Threads REQUIRED)
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The library that one ships: it needs nothing but the standard library.
heapbeat_layer(heapbeat_core heapbeat)
add_library(heapbeat::core ALIAS heapbeat_core)
set_target_properties(heapbeat_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_features(heapbeat_core PUBLIC cxx_std_23)
target_include_directories(heapbeat_core PUBLIC $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(heapbeat_core PUBLIC Threads::Threads)

install(TARGETS heapbeat_core EXPORT heapbeat-targets)
install(DIRECTORY heapbeat TYPE INCLUDE FILES_MATCHING PATTERN "*.hpp")
install(EXPORT heapbeat-targets NAMESPACE heapbeat:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/heapbeat)
write_basic_package_version_file(heapbeat-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ../cmake/heapbeat-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/heapbeat-config-version.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/heapbeat)

if(HEAPBEAT_APP)
  heapbeat_layer(heapbeat_support support)
  target_link_libraries(heapbeat_support PUBLIC heapbeat_core PRIVATE heapbeat_stack_switching)

  heapbeat_layer(heapbeat_sim sim)
  target_link_libraries(heapbeat_sim PUBLIC heapbeat_support)

  heapbeat_layer(heapbeat_trace trace)
  target_link_libraries(heapbeat_trace PUBLIC heapbeat_sim)
endif()
