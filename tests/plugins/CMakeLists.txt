set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins")
colisa_add_plugin(wrong wrong.cpp)
colisa_add_plugin(faulty faulty.cpp)
colisa_add_plugin(plain-c plain_c.c)
colisa_add_plugin(version-1 ../released/sdk/version-1/first.c)
target_link_libraries(wrong PRIVATE colisa_geometry)

foreach(number 1 2)
  colisa_add_plugin(twin-${number} twin.cpp)
  target_compile_definitions(twin-${number} PRIVATE TWIN=${number})
  set_target_properties(twin-${number} PROPERTIES
    CXX_VISIBILITY_PRESET default VISIBILITY_INLINES_HIDDEN OFF)
endforeach()

# These do not load, so they stand apart from the ones that every test finds.
set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins/broken")
colisa_add_plugin(crash-at-load crash_at_load.c)
colisa_add_plugin(future-version future_version.c)
colisa_add_plugin(hang-at-load hang_at_load.c)

set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins/planted")
colisa_add_plugin(planted-indexes planted_indexes.cpp)
colisa_add_plugin(planted-tests planted_tests.cpp)
target_link_libraries(planted-tests PRIVATE colisa_geometry)

set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins/questions")
colisa_add_plugin(planted-questions planted_questions.cpp)

set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins/conventional")
colisa_add_plugin(conventional conventional.cpp)
colisa_add_plugin(declared-in-c declared_in_c.c)
target_link_libraries(conventional PRIVATE colisa_geometry)

set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins/frames")
colisa_add_plugin(paced paced.cpp)
colisa_add_plugin(updaters updaters.cpp)

set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-plugins/released")
colisa_add_plugin(every-call ../released/sdk/every_call.cpp)

# Their tests build them as a user would. They are compiled here only so that the linters see them.
add_library(colisa_layout OBJECT ../released/sdk/layout.c)
target_link_libraries(colisa_layout PRIVATE Colisa::sdk)
add_library(colisa_game OBJECT games/game.c)
target_include_directories(colisa_game PRIVATE ../../plugins/recorders)

add_custom_target(test-plugins)
add_dependencies(test-plugins wrong faulty plain-c twin-1 twin-2 version-1 every-call
  crash-at-load future-version hang-at-load planted-indexes planted-tests conventional
  declared-in-c planted-questions paced updaters)
