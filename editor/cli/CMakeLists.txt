add_library(colisa_cli STATIC
  arguments.cpp
  check_command.cpp
  command.cpp
  command_line.cpp
  compare_command.cpp
  console.cpp
  convert_command.cpp
  detect_command.cpp
  error_map_command.cpp
  generate_command.cpp
  impacts_command.cpp
  list_command.cpp
  new_plugin_command.cpp
  parsing.cpp
  query_command.cpp
  recommend_command.cpp
  render_command.cpp
  sweep_command.cpp)
target_link_libraries(colisa_cli 
  PRIVATE colisa_check colisa_compare colisa_formats colisa_paint CLI11::CLI11)
target_include_directories(colisa_cli PUBLIC ..)
target_compile_definitions(colisa_cli PRIVATE COLISA_VERSION="${PROJECT_VERSION}")
target_compile_options(colisa_cli PRIVATE ${COLISA_LIGHT_OPTIMISATION})
