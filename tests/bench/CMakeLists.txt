# Benchmarks print figures and assert nothing, so CTest never runs them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(colisa-bench ${sources})
set_target_properties(colisa-bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
find_package(GEOS CONFIG REQUIRED)
target_link_libraries(colisa-bench PRIVATE colisa_test_helpers GEOS::geos_c)
add_dependencies(colisa-bench colisa paced)
