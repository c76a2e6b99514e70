set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins")
colisa_add_plugin(wrong wrong.cpp)
colisa_add_plugin(faulty faulty.cpp)
colisa_add_plugin(plain-c plain_c.c)
target_link_libraries(wrong PRIVATE colisa_geometry)

# These do not load, so they stand apart from the ones that every test finds.
set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins/broken")
colisa_add_plugin(crash-at-load crash_at_load.c)
colisa_add_plugin(future-version future_version.c)

add_custom_target(test-plugins)
add_dependencies(test-plugins wrong faulty plain-c crash-at-load future-version)
