find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(ZLIB REQUIRED)
find_path(ZSTD_HEADERS zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

colisa_add_module(PUBLIC colisa_files colisa_scene
  PRIVATE Qt6::Gui ICU::uc ICU::i18n ZLIB::ZLIB "${ZSTD_LIBRARY}")
target_include_directories(colisa_formats SYSTEM PRIVATE "${ZSTD_HEADERS}")
target_compile_options(colisa_formats PRIVATE ${COLISA_FULL_INLINING})
