find_package(ZLIB REQUIRED)
find_path(ZSTD_HEADERS zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(colisa_formats STATIC ${sources})
target_include_directories(colisa_formats SYSTEM PRIVATE "${ZSTD_HEADERS}")
target_link_libraries(colisa_formats PUBLIC colisa_scene Qt6::Core PRIVATE ZLIB::ZLIB "${ZSTD_LIBRARY}")
