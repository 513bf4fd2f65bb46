# The libraries of the page, compiled from the sources that setup.sh has fetched, under the names of the desktop's.
set(sources ${PROJECT_BINARY_DIR}/sources)
set(headers ${PROJECT_BINARY_DIR}/library-headers)

# Asyncify cannot yet pass through WebAssembly's own exceptions. std::stop_token is still experimental in libc++.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexceptions$<SEMICOLON>-fexperimental-library>)
# Where size_t has 32 bits, every index that is held in a std::uint64_t would need a cast.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-shorten-64-to-32>)

# page_library(TARGET FOLDER INCLUDE... SOURCES GLOB... [EXCEPT REGEX] [DEFINE MACRO...] [USE TARGET...])
function(page_library target folder)
  cmake_parse_arguments(PARSE_ARGV 2 its "" "EXCEPT" "SOURCES;DEFINE;USE")
  list(TRANSFORM its_SOURCES PREPEND ${sources}/${folder}/)
  list(TRANSFORM its_UNPARSED_ARGUMENTS PREPEND ${sources}/${folder}/ OUTPUT_VARIABLE includes)
  file(GLOB files ${its_SOURCES})
  if(its_EXCEPT)
    list(FILTER files EXCLUDE REGEX "(${its_EXCEPT})[^/]*$")
  endif()
  string(REPLACE "::" "_" plain ${target})
  add_library(library_${plain} STATIC ${files})
  add_library(${target} ALIAS library_${plain})
  set_target_properties(library_${plain} PROPERTIES UNITY_BUILD OFF COMPILE_OPTIONS "-w;-Os")
  target_include_directories(library_${plain} SYSTEM PUBLIC ${includes} ${headers})
  target_compile_definitions(library_${plain} PRIVATE ${its_DEFINE})
  target_link_libraries(library_${plain} PUBLIC ${its_USE})
endfunction()

file(COPY ${sources}/utfcpp/source/ DESTINATION ${headers})
include_directories(SYSTEM ${headers})
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${sources}/nlohmann-json3/include)
add_library(heapbeat_stack_switching INTERFACE)
add_library(heapbeat_font_finding INTERFACE)

page_library(fmt::fmt fmtlib include SOURCES src/format.cc)
target_compile_options(library_fmt_fmt PRIVATE -fexceptions)
target_compile_definitions(library_fmt_fmt PUBLIC FMT_CONSTEVAL=)  # this Clang rejects fmt 10's own checks
page_library(PkgConfig::yaml libyaml include SOURCES src/*.c
             DEFINE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")
page_library(GIF::GIF giflib . SOURCES egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
page_library(zlib zlib . SOURCES *.c EXCEPT /gz|/infback)
page_library(heapbeat_imgui imgui . backends misc/cpp
             SOURCES imgui*.cpp misc/cpp/*.cpp backends/imgui_impl_opengl3.cpp EXCEPT demo
             DEFINE IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEBUG_TOOLS)

configure_file(${sources}/libpng1.6/scripts/pnglibconf.h.prebuilt ${headers}/pnglibconf.h COPYONLY)
page_library(png libpng1.6 . SOURCES png*.c EXCEPT pngtest USE zlib)

# Only the modules for TrueType and OpenType outlines.
file(CONFIGURE OUTPUT ${headers}/freetype-modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(freetype_sources base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftglyph base/ftbitmap base/ftmm
    base/ftsynth base/fttype1 autofit/autofit truetype/truetype cff/cff psaux/psaux psnames/psnames pshinter/pshinter
    sfnt/sfnt smooth/smooth gzip/ftgzip)
list(TRANSFORM freetype_sources REPLACE ".+" "src/\\0.c")
page_library(Freetype::Freetype freetype include SOURCES ${freetype_sources} USE zlib
             DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H="freetype-modules.h")

set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 44)
set(PIXMAN_VERSION_MICRO 0)
configure_file(${sources}/pixman/pixman/pixman-version.h.in ${headers}/pixman-version.h @ONLY)
page_library(pixman pixman pixman SOURCES pixman/*.c EXCEPT "arm-|mips-|mmx|sse|vmx|rvv|region\\."
             DEFINE PACKAGE=pixman PIXMAN_NO_TLS)

file(CONFIGURE OUTPUT ${headers}/cairo-features.h CONTENT [[
#define CAIRO_FEATURES_H
#define CAIRO_HAS_FT_FONT 1
#define CAIRO_HAS_IMAGE_SURFACE 1
#define CAIRO_HAS_PDF_SURFACE 1
#define CAIRO_HAS_PNG_FUNCTIONS 1
#define CAIRO_HAS_RECORDING_SURFACE 1
#define CAIRO_HAS_USER_FONT 1
]])
file(CONFIGURE OUTPUT ${headers}/config.h CONTENT "")
page_library(PkgConfig::cairo cairo src SOURCES src/cairo*.c USE pixman png Freetype::Freetype
             EXCEPT xlib|xcb|quartz|script|ps-surface|svg|tee-|colr|image-mask
             DEFINE CAIRO_NO_MUTEX HAVE_STDINT_H HAVE_UINT64_T HAVE_UNISTD_H HAVE_CXX11_ATOMIC_PRIMITIVES HAVE_CTIME_R
                    HAVE_GMTIME_R HAVE_STRNDUP SIZEOF_VOID_P=4 SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8
                    HAVE_FT_LOAD_SFNT_TABLE HAVE_FT_GET_X11_FONT_FORMAT _DEFAULT_SOURCE)
