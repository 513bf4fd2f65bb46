find_package(doctest REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(test_main STATIC support/main.cpp)
target_include_directories(test_main PUBLIC .)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                            HEAPBEAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_main PUBLIC doctest::doctest nlohmann_json::nlohmann_json)

# One test program for the .cpp files of a folder.
function(heapbeat_test name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

heapbeat_test(format_tests scenarios/format heapbeat_format)
