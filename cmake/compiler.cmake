# How heapbeat's own builds compile. A project that only uses the library keeps its own flags.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # there are none, and scanning would turn unity builds off
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# GCC 12 reports -Wrestrict inside std::string's own operator+ (GCC bug 105651).
add_compile_options(
  "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wconversion;-Wold-style-cast;-Wnon-virtual-dtor;-Werror>"
  "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>"
  "$<$<COMPILE_LANGUAGE:CXX>:-Wno-sign-conversion;-Wno-missing-field-initializers>")

# Newer fmt has moved fmt::format out of <fmt/core.h>, and fmt::join out of <fmt/format.h>.
if(HEAPBEAT_CONDA_PREFIX)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:--include=fmt/ranges.h>")
endif()

# These warnings are guesses that change with each GCC, and conda brings its newest: they must not stop a user's build.
if(HEAPBEAT_CONDA_PREFIX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  foreach(guess dangling-reference maybe-uninitialized array-bounds stringop-overflow stringop-overread
                free-nonheap-object)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-error=${guess}>)
  endforeach()
endif()

if(HEAPBEAT_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=${HEAPBEAT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HEAPBEAT_SANITIZE})
endif()
