find_package(X11 REQUIRED)
add_executable(close_window tools/close_window.cpp)
target_link_libraries(close_window PRIVATE X11::X11)
add_executable(confine tools/confine.cpp)

heapbeat_test(window_tests . test_process)
target_compile_definitions(window_tests PRIVATE CLOSE_WINDOW_BINARY="$<TARGET_FILE:close_window>"
                                                CONFINE_BINARY="$<TARGET_FILE:confine>")
add_dependencies(window_tests close_window confine)
