# The referee does not link to colisa_geometry, so that one bug cannot hide in both.
add_library(colisa_reference STATIC
  core.cpp
  judge_pair.cpp
  referee.cpp
  whole_numbers.cpp
  witness.cpp)
target_include_directories(colisa_reference PUBLIC ..)
target_link_libraries(colisa_reference PUBLIC Colisa::sdk PRIVATE colisa_boost)

set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${COLISA_PLUGIN_OUTPUT_DIRECTORY}/built-in")
colisa_add_plugin(reference detector.cpp)
target_link_libraries(reference PRIVATE colisa_reference)
colisa_ship_plugin(reference)
