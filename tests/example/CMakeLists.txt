# A project of its own that uses heapbeat's library: the installed one, or the one at -DHEAPBEAT_GIT_URL=...
cmake_minimum_required(VERSION 4.4)
project(heapbeat_example LANGUAGES CXX)

set(HEAPBEAT_GIT_URL "" CACHE STRING "A git repository to fetch heapbeat from")
set(HEAPBEAT_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(HEAPBEAT_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(heapbeat GIT_REPOSITORY ${HEAPBEAT_GIT_URL} GIT_TAG ${HEAPBEAT_GIT_TAG})
  FetchContent_MakeAvailable(heapbeat)
else()
  find_package(heapbeat 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE heapbeat::core)
