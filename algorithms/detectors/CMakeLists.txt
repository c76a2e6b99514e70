find_package(hwy CONFIG REQUIRED)
find_package(TBB CONFIG REQUIRED)

# The built-in detectors are an ordinary plugin, and have no other way in.
set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${COLISA_PLUGIN_OUTPUT_DIRECTORY}/built-in")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
colisa_add_plugin(detectors ${sources})
colisa_export_headers(detectors PRIVATE)
target_link_libraries(detectors PRIVATE colisa_geometry hwy::hwy TBB::tbb)
colisa_ship_plugin(detectors)

# It includes itself, once for each instruction set.
set_source_files_properties(tuned/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
