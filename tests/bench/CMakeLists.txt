# The usual build of the tests compiles these, so that they keep up with the code; tests/bench/run runs them.
add_executable(pool_workloads peers/pool_workloads.cpp)
target_include_directories(pool_workloads PRIVATE ..)
target_link_libraries(pool_workloads PRIVATE heapbeat_scenarios)

add_executable(bare_window peers/bare_window.cpp)
target_include_directories(bare_window PRIVATE ../../viz)
target_link_libraries(bare_window PRIVATE heapbeat_imgui)

find_package(glfw3 REQUIRED)
add_library(frame_log MODULE peers/frame_log.cpp)
target_link_libraries(frame_log PRIVATE glfw ${CMAKE_DL_LIBS})

# Only the benchmark installs Relacy.
add_executable(relacy_rate EXCLUDE_FROM_ALL peers/relacy_rate.cpp)
target_include_directories(relacy_rate PRIVATE ..)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(heapbeat_bench ${sources})
target_link_libraries(heapbeat_bench PRIVATE heapbeat_session test_process nlohmann_json::nlohmann_json)
target_compile_definitions(heapbeat_bench PRIVATE
  HEAPBEAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" POOL_WORKLOADS="$<TARGET_FILE:pool_workloads>"
  BARE_WINDOW="$<TARGET_FILE:bare_window>" FRAME_LOG="$<TARGET_FILE:frame_log>" RELACY_RATE="$<TARGET_FILE:relacy_rate>")
add_dependencies(heapbeat_bench pool_workloads bare_window frame_log)
