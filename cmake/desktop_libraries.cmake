# The libraries of the desktop app, as the system has installed them. page/libraries.cmake makes the same targets.
find_package(PkgConfig REQUIRED)
find_package(Boost CONFIG REQUIRED COMPONENTS context)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(Freetype REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(X11 REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo-ft cairo-pdf cairo-png)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)

add_library(heapbeat_stack_switching INTERFACE)
target_link_libraries(heapbeat_stack_switching INTERFACE Boost::context)
add_library(heapbeat_font_finding INTERFACE)
target_link_libraries(heapbeat_font_finding INTERFACE Fontconfig::Fontconfig)

# Dear ImGui with its back ends, GLFW, and the OpenGL loader.
add_library(heapbeat_imgui INTERFACE)
target_link_libraries(heapbeat_imgui INTERFACE X11::X11)

if(HEAPBEAT_CONDA_PREFIX)
  # Dear ImGui's own CMake package would ask for the SDKs of back ends that are not used here.
  find_library(IMGUI_LIBRARY imgui REQUIRED)
  find_package(glad CONFIG REQUIRED)
  target_compile_definitions(heapbeat_imgui INTERFACE HEAPBEAT_GLAD_LIBRARY)
  target_link_libraries(heapbeat_imgui INTERFACE ${IMGUI_LIBRARY} glad::glad glfw)
  return()
endif()

pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
find_path(IMGUI_BACKENDS imgui_impl_glfw.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends REQUIRED)
find_program(GLAD glad REQUIRED)

set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${GLAD} --quiet --api gl:core=3.3 --extensions "" --reproducible --out-path ${glad_folder} c
  VERBATIM)

add_library(heapbeat_glad STATIC ${glad_folder}/src/gl.c)
set_target_properties(heapbeat_glad PROPERTIES UNITY_BUILD OFF)
target_include_directories(heapbeat_glad SYSTEM PUBLIC ${glad_folder}/include)
target_include_directories(heapbeat_imgui SYSTEM INTERFACE ${IMGUI_BACKENDS})
target_link_libraries(heapbeat_imgui INTERFACE heapbeat_glad PkgConfig::imgui glfw ${CMAKE_DL_LIBS})
