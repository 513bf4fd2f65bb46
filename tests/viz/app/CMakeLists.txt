find_package(X11 REQUIRED)
foreach(tool close_window drop_file)
  add_executable(${tool} tools/${tool}.cpp)
  target_link_libraries(${tool} PRIVATE X11::X11)
endforeach()
add_executable(confine tools/confine.cpp)

heapbeat_test(window_tests . test_process)
target_compile_definitions(window_tests PRIVATE CLOSE_WINDOW_BINARY="$<TARGET_FILE:close_window>"
                                                DROP_FILE_BINARY="$<TARGET_FILE:drop_file>"
                                                CONFINE_BINARY="$<TARGET_FILE:confine>")
add_dependencies(window_tests close_window drop_file confine)
