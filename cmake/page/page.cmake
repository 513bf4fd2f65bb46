# The target `page`: links the app for a browser, lets its fibers switch, and puts it all into heapbeat.html.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(fonts ${PROJECT_BINARY_DIR}/fonts)
file(GLOB page_assets CONFIGURE_DEPENDS assets/page/*)

add_custom_command(OUTPUT ${fonts}/chinese COMMAND ${here}/subset-fonts ${fonts} DEPENDS ${here}/subset-fonts VERBATIM)
add_custom_target(page_fonts DEPENDS ${fonts}/chinese)

# Emscripten's own Asyncify would switch stacks through JavaScript, which is several times slower. So it links without,
# at -O1 to keep the names that the pass is then told of.
add_executable(linked viz/page/main.cpp)
add_dependencies(linked page_fonts)
set_target_properties(linked PROPERTIES LINK_DEPENDS "${fonts}/chinese")
target_link_libraries(linked PRIVATE heapbeat_app nlohmann_json::nlohmann_json)
target_link_options(linked PRIVATE -O1 --profiling-funcs -fexceptions --no-entry -sWARN_ON_UNDEFINED_SYMBOLS=0
  -sMODULARIZE -sEXPORT_NAME=loadProgram -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2
  -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=48MB -sSTACK_SIZE=2MB -sEXPORTED_FUNCTIONS=_free
  -sEXPORTED_RUNTIME_METHODS=FS,ENV,UTF8ToString,stringToNewUTF8 "SHELL:--embed-file '${fonts}@/fonts'")

add_custom_command(
  OUTPUT heapbeat.wasm
  COMMAND ${here}/rewrite-wasm $ENV{EM_BINARYEN_ROOT} ${PROJECT_BINARY_DIR}
  DEPENDS linked ${here}/rewrite-wasm ${here}/never-suspend.txt
  VERBATIM)

add_custom_command(
  OUTPUT heapbeat.html
  COMMAND ${here}/assemble ${PROJECT_SOURCE_DIR}/assets/page ${PROJECT_BINARY_DIR} ${EMSCRIPTEN_ROOT_PATH}
  DEPENDS heapbeat.wasm ${here}/assemble ${page_assets}
  VERBATIM)
add_custom_target(page DEPENDS heapbeat.html)

# The files that the desktop's build leaves out, as one unit for clang-tidy. Nothing builds it.
file(GLOB_RECURSE browser_files CONFIGURE_DEPENDS core/*.cpp viz/*.cpp)
list(FILTER browser_files INCLUDE REGEX "/(browser|page)/[^/]*$")
add_library(browser_only OBJECT EXCLUDE_FROM_ALL ${browser_files})
target_link_libraries(browser_only PRIVATE heapbeat_app nlohmann_json::nlohmann_json)
