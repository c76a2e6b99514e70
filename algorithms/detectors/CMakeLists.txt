find_package(TBB CONFIG REQUIRED)

# The built-in detectors are an ordinary plugin, and have no other way in.
set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${COLISA_PLUGIN_OUTPUT_DIRECTORY}/built-in")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
colisa_add_plugin(detectors ${sources})
colisa_export_headers(detectors PRIVATE)
target_link_libraries(detectors PRIVATE colisa_tuned TBB::tbb)
colisa_ship_plugin(detectors)
