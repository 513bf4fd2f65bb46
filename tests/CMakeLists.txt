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

# For tests that run the real binary.
add_library(test_process STATIC support/process.cpp support/scratch_folder.cpp)
target_include_directories(test_process PUBLIC .)
target_link_libraries(test_process PUBLIC heapbeat_support)
target_compile_definitions(test_process PUBLIC HEAPBEAT_BINARY="$<TARGET_FILE:heapbeat>")
add_dependencies(test_process heapbeat)

heapbeat_test(cli_tests viz/cli test_process)

file(GLOB conformance_cases CONFIGURE_DEPENDS conformance/cases/*.yaml)
add_test(NAME stored_jdk_reports
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/conformance/compare
                 --stored ${CMAKE_CURRENT_SOURCE_DIR}/conformance/jdk-reports.tsv
                 $<TARGET_FILE:heapbeat> ${conformance_cases})
add_subdirectory(core)
heapbeat_test(play_tests scenarios/play heapbeat_scenarios)
heapbeat_test(live_tests scenarios/play/live heapbeat_scenarios)
set_tests_properties(live_tests PROPERTIES LABELS threaded)

heapbeat_test(words_tests viz/words heapbeat_words)
heapbeat_test(scene_tests viz/scene heapbeat_session)
heapbeat_test(session_tests viz/session heapbeat_session test_process)
heapbeat_test(export_tests viz/export test_process)
add_subdirectory(viz/app)
heapbeat_test(explore_tests scenarios/explore heapbeat_scenarios)
heapbeat_test(course_tests scenarios/lessons heapbeat_scenarios)
add_subdirectory(fuzz)
if(NOT HEAPBEAT_SANITIZE)
  add_subdirectory(bench)
endif()
