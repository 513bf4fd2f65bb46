heapbeat_layer(heapbeat_words words)
target_link_libraries(heapbeat_words PUBLIC heapbeat_scenarios)

file(GLOB assets CONFIGURE_DEPENDS ../assets/*.yaml ../assets/wording/*.yaml ../assets/player/player.* ../assets/java/*)
heapbeat_embed(heapbeat_words asset_files ${PROJECT_SOURCE_DIR}/assets ${assets})
file(GLOB executor_headers CONFIGURE_DEPENDS ../core/heapbeat/*.hpp)
heapbeat_embed(heapbeat_words source_files ${PROJECT_SOURCE_DIR}/core/heapbeat ${executor_headers})

heapbeat_layer(heapbeat_scene scene)
target_link_libraries(heapbeat_scene PUBLIC heapbeat_words Freetype::Freetype PRIVATE heapbeat_font_finding)

heapbeat_layer(heapbeat_session session)
target_link_libraries(heapbeat_session PUBLIC heapbeat_scene)

heapbeat_layer(heapbeat_export export)
target_link_libraries(heapbeat_export PUBLIC heapbeat_session PRIVATE PkgConfig::cairo GIF::GIF nlohmann_json::nlohmann_json)

heapbeat_layer(heapbeat_app app)
target_link_libraries(heapbeat_app PUBLIC heapbeat_export heapbeat_imgui PRIVATE nlohmann_json::nlohmann_json)
# Xlib defines common words, such as None and KeyPress, as macros.
set_source_files_properties(app/desktop/input_method.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  return()
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(heapbeat ${cli_sources})
target_include_directories(heapbeat PRIVATE .)
set_target_properties(heapbeat PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(heapbeat PRIVATE HEAPBEAT_VERSION="${PROJECT_VERSION}")
target_link_libraries(heapbeat PRIVATE heapbeat_app CLI11::CLI11)
