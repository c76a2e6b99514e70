add_library(colisa_formats STATIC
  colisa_reader.cpp
  colisa_writer.cpp
  files.cpp
  formats.cpp
  json_parser.cpp
  json_scanner.cpp
  json_value.cpp
  text_encoding.cpp)
target_link_libraries(colisa_formats PUBLIC colisa_scene Qt6::Core)
