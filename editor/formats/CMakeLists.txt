find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(ZLIB REQUIRED)
find_path(ZSTD_HEADERS zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

colisa_add_module(PUBLIC colisa_files colisa_scene Qt6::Gui
  PRIVATE ICU::uc ICU::i18n ZLIB::ZLIB "${ZSTD_LIBRARY}")
target_include_directories(colisa_formats SYSTEM PRIVATE "${ZSTD_HEADERS}")
target_compile_options(colisa_formats PRIVATE ${COLISA_FULL_INLINING})

# As one unit this module would keep a core busy long after the other had finished. So the formats of
# levels are compiled apart, except for clang-tidy, whose time goes on the headers of each unit.
if(NOT CMAKE_UNITY_BUILD)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  foreach(source IN LISTS sources)
    string(REGEX MATCH "/formats/(tiled|godot|ldtk)/" folder ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "of_${CMAKE_MATCH_1}")
  endforeach()
  set_target_properties(colisa_formats PROPERTIES UNITY_BUILD_MODE GROUP)
endif()
