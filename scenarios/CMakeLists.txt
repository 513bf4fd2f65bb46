find_package(fmt REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

file(GLOB format_sources CONFIGURE_DEPENDS format/*.cpp)
add_library(heapbeat_format STATIC ${format_sources})
target_include_directories(heapbeat_format PUBLIC . ../core)
target_link_libraries(heapbeat_format PUBLIC fmt::fmt PRIVATE PkgConfig::yaml)
