find_package(Qt6 REQUIRED COMPONENTS Test)

add_compile_options(${COLISA_LIGHT_OPTIMISATION})
add_subdirectory(plugins)

file(GLOB helpers CONFIGURE_DEPENDS helpers/*.cpp)
file(GLOB_RECURSE tests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *_test.cpp)
if(NOT COLISA_GUI)
  list(FILTER helpers EXCLUDE REGEX "/user\\.cpp$")
  list(FILTER tests EXCLUDE REGEX "^editor/gui/")
endif()
if(COLISA_SANITIZE) # these run whole checks, which take five times as long there
  list(FILTER tests EXCLUDE REGEX "^released/|^manual_")
endif()

# The loader that the manual shows is the one that is tested.
find_package(box2d 2.4...<3 CONFIG QUIET)
if(box2d_FOUND)
  set(page "${PROJECT_SOURCE_DIR}/docs/into-a-game.md")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
  file(READ "${page}" text)
  string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
  file(CONFIGURE OUTPUT loader_in_the_manual.hpp CONTENT "@CMAKE_MATCH_1@" @ONLY)
else()
  message(WARNING "Box2D 2.4 was not found, so shapes are not tested in it")
  list(FILTER tests EXCLUDE REGEX "/box2d_test\\.cpp$")
endif()

add_library(colisa_test_helpers STATIC ${helpers})
target_include_directories(colisa_test_helpers PUBLIC .)
target_link_libraries(colisa_test_helpers PUBLIC colisa_boost colisa_formats colisa_report
  colisa_translation $<TARGET_NAME_IF_EXISTS:colisa_gui> nlohmann_json::nlohmann_json Qt6::Test)
add_compile_definitions(
  COLISA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  COLISA_TEST_PLUGINS="${PROJECT_BINARY_DIR}/test-plugins"
  COLISA_LUPDATE="${LUPDATE}"
  COLISA_CXX="${CMAKE_CXX_COMPILER}")

# For modules_test.cpp.
foreach(module geometry reference scene platform worker questions paint)
  file(GENERATE OUTPUT include-folders/${module}
    CONTENT "-I$<JOIN:$<TARGET_PROPERTY:colisa_${module},INCLUDE_DIRECTORIES>,$<SEMICOLON>-I>")
endforeach()

# Tests stand beside the program, where they find the worker and the plugins as it does. They share
# one program, but for the one that holds the released behaviour, which uses none of colisa's code.
add_executable(colisa-tests main.cpp algorithms/world/trials.cpp)
target_link_libraries(colisa-tests PRIVATE colisa_test_helpers colisa_tuned Colisa::world $<TARGET_NAME_IF_EXISTS:box2d::box2d>)
set_target_properties(colisa-tests colisa_test_helpers PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${COLISA_FILES_TO_A_UNIT})
include_directories(SYSTEM "${CMAKE_CURRENT_BINARY_DIR}")

foreach(source IN LISTS tests)
  string(REPLACE "_test.cpp" "" path ${source})
  get_filename_component(name ${path} NAME)
  qt_generate_moc(${source} "${CMAKE_CURRENT_BINARY_DIR}/${name}_test.moc")
  list(APPEND mocs "${CMAKE_CURRENT_BINARY_DIR}/${name}_test.moc")
  if(name STREQUAL released)
    add_executable(colisa-released-test ${source})
    target_link_libraries(colisa-released-test PRIVATE Qt6::Test)
    add_dependencies(colisa-released-test test-mocs)
    add_test(NAME ${path} COMMAND colisa-released-test)
  else()
    target_sources(colisa-tests PRIVATE ${source})
    add_test(NAME ${path} COMMAND colisa-tests ${path})
  endif()
  set(home "${PROJECT_BINARY_DIR}/test-home/${name}")
  set_tests_properties(${path} PROPERTIES
    TIMEOUT 900
    ENVIRONMENT
      "QT_QPA_PLATFORM=offscreen;COLISA_LANGUAGE=en;COLISA_PLUGIN_PATH=;XDG_DATA_HOME=${home};XDG_CONFIG_HOME=${home}")
endforeach()
add_custom_target(test-mocs DEPENDS ${mocs})
add_dependencies(colisa-tests test-mocs)
add_dependencies(generated-sources test-mocs)

# A build of the library alone runs this. Here it is compiled only so that the linters see it.
add_library(colisa_world_runner OBJECT algorithms/world/without_qt.cpp)

if(COLISA_GUI)
  add_subdirectory(bench)
endif()
