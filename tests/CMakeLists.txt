find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_library(colisa_test_support STATIC
  support/bench.cpp
  support/exact_oracle.cpp
  support/program.cpp
  support/random_shapes.cpp)
target_include_directories(colisa_test_support PUBLIC .)
target_link_libraries(colisa_test_support
  PUBLIC colisa_compare colisa_formats Qt6::Test
  PRIVATE colisa_boost)
target_compile_definitions(colisa_test_support PUBLIC
  COLISA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  COLISA_TEST_PLUGINS="${PROJECT_BINARY_DIR}/test-plugins")

add_subdirectory(plugins)

# colisa_add_test(FOLDER/NAME [LIBRARY...]) builds FOLDER/NAME_test.cpp. Tests stand beside the
# program, where they find the worker and the plugins as it does.
function(colisa_add_test path)
  get_filename_component(name ${path} NAME)
  add_executable(${name}_test ${path}_test.cpp)
  target_link_libraries(${name}_test PRIVATE colisa_test_support ${ARGN})
  add_dependencies(${name}_test colisa test-plugins)
  add_test(NAME ${path} COMMAND ${name}_test)
  set(home "${PROJECT_BINARY_DIR}/test-home/${name}")
  set_tests_properties(${path} PROPERTIES
    TIMEOUT 900
    ENVIRONMENT
      "QT_QPA_PLATFORM=offscreen;COLISA_PLUGIN_PATH=;XDG_DATA_HOME=${home};XDG_CONFIG_HOME=${home}")
endfunction()

colisa_add_test(algorithms/geometry/fit)
colisa_add_test(algorithms/geometry/overlap)
colisa_add_test(algorithms/geometry/self_crossing)
colisa_add_test(algorithms/detectors/detectors)
colisa_add_test(algorithms/reference/referee)
colisa_add_test(editor/scene/scene)
colisa_add_test(editor/formats/colisa_format)
colisa_add_test(editor/host/chain)
colisa_add_test(editor/compare/comparison)
colisa_add_test(editor/cli/commands)
