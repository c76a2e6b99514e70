colisa_add_module(LIGHT
  PUBLIC colisa_check colisa_compare colisa_lint colisa_paint
  PRIVATE colisa_formats colisa_translation colisa_boost nlohmann_json::nlohmann_json)
target_compile_definitions(colisa_report PRIVATE
  COLISA_VERSION="${PROJECT_VERSION}"
  COLISA_COMPILER="${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION}-$<CONFIG>")
