find_package(CLI11 REQUIRED)

file(GLOB word_sources CONFIGURE_DEPENDS words/*.cpp)
add_library(heapbeat_words STATIC ${word_sources})
target_include_directories(heapbeat_words PUBLIC .)
target_link_libraries(heapbeat_words PUBLIC heapbeat_scenarios)

file(GLOB assets CONFIGURE_DEPENDS ../assets/*.yaml)
heapbeat_embed(heapbeat_words asset_files ${PROJECT_SOURCE_DIR}/assets ${assets})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(heapbeat ${cli_sources})
set_target_properties(heapbeat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(heapbeat PRIVATE HEAPBEAT_VERSION="${PROJECT_VERSION}")
target_link_libraries(heapbeat PRIVATE heapbeat_words CLI11::CLI11)
