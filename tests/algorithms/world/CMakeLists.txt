# For a build of the library alone. world_test.cpp runs the same trials under Qt Test.
add_executable(colisa-world-trials without_qt.cpp trials.cpp)
target_link_libraries(colisa-world-trials PRIVATE Colisa::world colisa_geometry)
set_target_properties(colisa-world-trials PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
foreach(bits 0 128 256)
  add_test(NAME world-trials-${bits}-bits COMMAND colisa-world-trials)
  set_tests_properties(world-trials-${bits}-bits PROPERTIES ENVIRONMENT COLISA_VECTOR_BITS=${bits})
endforeach()
