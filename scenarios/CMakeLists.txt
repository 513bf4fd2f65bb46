find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

file(GLOB format_sources CONFIGURE_DEPENDS format/*.cpp)
add_library(heapbeat_format STATIC ${format_sources})
target_include_directories(heapbeat_format PUBLIC .)
target_link_libraries(heapbeat_format PUBLIC heapbeat_core fmt::fmt
                                      PRIVATE PkgConfig::yaml nlohmann_json::nlohmann_json)

file(GLOB scenario_sources CONFIGURE_DEPENDS play/*.cpp explore/*.cpp report/*.cpp lessons/*.cpp
                                             mark/*.cpp)
add_library(heapbeat_scenarios STATIC ${scenario_sources})
target_link_libraries(heapbeat_scenarios PUBLIC heapbeat_format heapbeat_sim heapbeat_trace
                                         PRIVATE nlohmann_json::nlohmann_json)

file(GLOB lesson_files CONFIGURE_DEPENDS lessons/*/*.yaml)
heapbeat_embed(heapbeat_scenarios lesson_files ${CMAKE_CURRENT_SOURCE_DIR}/lessons ${lesson_files})
file(GLOB assignment_files CONFIGURE_DEPENDS assignments/*.yaml)
heapbeat_embed(heapbeat_scenarios assignment_files ${CMAKE_CURRENT_SOURCE_DIR}/assignments ${assignment_files})
