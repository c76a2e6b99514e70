find_package(Qt6 REQUIRED COMPONENTS Test)

add_compile_options(${COLISA_LIGHT_OPTIMISATION})

add_library(colisa_test_support STATIC
  support/bench.cpp
  support/exact_oracle.cpp
  support/program.cpp
  support/reading.cpp
  support/random_shapes.cpp)
target_include_directories(colisa_test_support PUBLIC .)
target_link_libraries(colisa_test_support
  PUBLIC colisa_boost colisa_compare colisa_formats Qt6::Test)
target_compile_definitions(colisa_test_support PUBLIC
  COLISA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  COLISA_TEST_PLUGINS="${PROJECT_BINARY_DIR}/test-plugins")

target_precompile_headers(colisa_test_support PRIVATE ${COLISA_COMMON_HEADERS} <QTest>)

add_subdirectory(plugins)

# colisa_add_test(FOLDER/NAME [LIBRARY...]) builds FOLDER/NAME_test.cpp. Tests stand beside the
# program, where they find the worker and the plugins as it does.
function(colisa_add_test path)
  get_filename_component(name ${path} NAME)
  set(moc "${CMAKE_CURRENT_BINARY_DIR}/${name}_test.moc")
  qt_generate_moc(${path}_test.cpp ${moc})
  add_custom_target(${name}_moc DEPENDS ${moc})
  add_dependencies(generated-sources ${name}_moc)
  add_executable(${name}_test ${path}_test.cpp)
  target_include_directories(${name}_test SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name}_test PRIVATE colisa_test_support ${ARGN})
  add_dependencies(${name}_test ${name}_moc colisa test-plugins)
  # Precompiled headers can be shared only where the definitions and options are the same.
  set_target_properties(${name}_test PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_compile_options(${name}_test PRIVATE -fPIC)
  if(colisa_gui_test_support IN_LIST ARGN)
    target_precompile_headers(${name}_test REUSE_FROM colisa_gui_test_support)
  elseif(NOT ARGN MATCHES "paint|Gui")
    target_precompile_headers(${name}_test REUSE_FROM colisa_test_support)
  endif()
  add_test(NAME ${path} COMMAND ${name}_test)
  set(home "${PROJECT_BINARY_DIR}/test-home/${name}")
  set_tests_properties(${path} PROPERTIES
    TIMEOUT 900
    ENVIRONMENT
      "QT_QPA_PLATFORM=offscreen;COLISA_LANGUAGE=en;COLISA_PLUGIN_PATH=;XDG_DATA_HOME=${home};XDG_CONFIG_HOME=${home}")
endfunction()

colisa_add_test(algorithms/geometry/contact)
colisa_add_test(algorithms/geometry/fit)
colisa_add_test(algorithms/geometry/overlap)
colisa_add_test(algorithms/geometry/self_crossing)
colisa_add_test(algorithms/detectors/detectors)
colisa_add_test(algorithms/detectors/tuned)
colisa_add_test(algorithms/reference/referee)
colisa_add_test(editor/scene/scene)
colisa_add_test(editor/formats/colisa_format)
colisa_add_test(editor/formats/json_parser nlohmann_json::nlohmann_json)
colisa_add_test(editor/formats/table)
colisa_add_test(editor/formats/tiled)
colisa_add_test(editor/formats/wkt)
colisa_add_test(editor/formats/levels)
colisa_add_test(fuzz/findings)
colisa_add_test(editor/host/chain)
colisa_add_test(editor/host/language)
set_property(SOURCE editor/host/language_test.cpp PROPERTY COMPILE_DEFINITIONS
  COLISA_LUPDATE="${LUPDATE}")
colisa_add_test(editor/compare/comparison)
colisa_add_test(editor/compare/questions)
colisa_add_test(editor/check/check colisa_check)
colisa_add_test(released/released)
colisa_add_test(plugins/exercises)
colisa_add_test(plugins/faults)
colisa_add_test(plugins/python colisa_check)
colisa_add_test(plugins/sdk)
colisa_add_test(editor/scene/editing)
colisa_add_test(editor/scene/impacts)
colisa_add_test(editor/paint/drawing colisa_paint)
colisa_add_test(editor/cli/commands Qt6::Gui)

if(COLISA_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Widgets)
  add_library(colisa_gui_test_support STATIC support/user.cpp)
  target_link_libraries(colisa_gui_test_support PUBLIC colisa_gui colisa_test_support)
  target_precompile_headers(colisa_gui_test_support PRIVATE
    ${COLISA_COMMON_HEADERS} <QTest> <QtWidgets>)
  foreach(name tools selection panels documents panes plugins imports learn)
    colisa_add_test(editor/gui/${name} colisa_gui_test_support)
  endforeach()
  add_subdirectory(bench)
endif()
