# The referee does not link to colisa_geometry, so that one bug cannot hide in both.
colisa_add_module(PUBLIC Colisa::sdk PRIVATE colisa_boost EXCEPT detector.cpp)

set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${COLISA_PLUGIN_OUTPUT_DIRECTORY}/built-in")
colisa_add_plugin(reference detector.cpp)
target_link_libraries(reference PRIVATE colisa_reference)
colisa_ship_plugin(reference)
