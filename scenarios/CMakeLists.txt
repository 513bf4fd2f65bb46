heapbeat_layer(heapbeat_format format)
target_link_libraries(heapbeat_format PUBLIC heapbeat_sim fmt::fmt
                                      PRIVATE PkgConfig::yaml nlohmann_json::nlohmann_json)

heapbeat_layer(heapbeat_scenarios play explore report lessons mark)
target_link_libraries(heapbeat_scenarios PUBLIC heapbeat_format heapbeat_trace
                                         PRIVATE nlohmann_json::nlohmann_json)

file(GLOB lesson_files CONFIGURE_DEPENDS lessons/*/*.yaml)
heapbeat_embed(heapbeat_scenarios lesson_files ${CMAKE_CURRENT_SOURCE_DIR}/lessons ${lesson_files})
file(GLOB assignment_files CONFIGURE_DEPENDS assignments/*.yaml)
heapbeat_embed(heapbeat_scenarios assignment_files ${CMAKE_CURRENT_SOURCE_DIR}/assignments ${assignment_files})
