# A target can include only its own folders and those of the targets that it links, so the compiler enforces the
# layers. Its include path is a folder in the build tree that holds a link to each of its source folders.
#
# heapbeat_layer(TARGET FOLDER...) makes such a target of all the sources in these folders and below them, but for
# those of the other platform.
function(heapbeat_layer target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/desktop/[^/]*$")
  else()
    list(FILTER sources EXCLUDE REGEX "/browser/[^/]*$")
  endif()
  add_library(${target} STATIC ${sources})

  set(include ${CMAKE_CURRENT_BINARY_DIR}/include/${target})
  file(MAKE_DIRECTORY ${include})
  foreach(folder IN LISTS ARGN)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${include}/${folder} SYMBOLIC)
  endforeach()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${include}>)
endfunction()
