colisa_add_module(LIGHT PRIVATE colisa_formats colisa_report colisa_translation CLI11::CLI11)
target_compile_definitions(colisa_cli PRIVATE COLISA_VERSION="${PROJECT_VERSION}")
