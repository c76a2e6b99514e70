colisa_add_module(PUBLIC Colisa::sdk colisa_common)
target_compile_options(colisa_geometry PRIVATE ${COLISA_FULL_INLINING})
