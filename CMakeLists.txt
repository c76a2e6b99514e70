cmake_minimum_required(VERSION 3.22)
project(colisa VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "A workbench for 2D collision detection")

option(COLISA_WORKBENCH "Build the program, and not only the library for games" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  option(COLISA_GUI "Build the window as well as the commands" ON)
  option(COLISA_FUZZ "Build the libFuzzer targets, which need clang" OFF)
  option(COLISA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
  set(COLISA_FILES_TO_A_UNIT 20 CACHE STRING
    "How many sources of the window, or of the tests, are compiled together; 0 for all of them")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Timings mean little in any other" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(PROJECT_IS_TOP_LEVEL OR COLISA_WORKBENCH)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()
set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin/plugins")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-adds would break the error-free sums, and make results differ by processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
  # Inside a game's own build. Its fast maths would break them too, and unoptimised SIMD crawls.
  if(NOT PROJECT_IS_TOP_LEVEL)
    add_compile_options(-fno-fast-math -ffp-contract=off -fexceptions $<$<NOT:$<CONFIG:Release>>:-O2>)
  endif()
endif()
if(COLISA_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
    -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(COLISA_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# For code that does no heavy work itself, and takes longer to compile than it ever will to run.
set(COLISA_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-O1>)

# For modules with hot loops. GCC inlines less in one large unit than in many small ones, which made
# files up to a seventh slower to open. The lint preset goes without, since clang lacks the flag.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_UNITY_BUILD)
  set(COLISA_FULL_INLINING --param=inline-unit-growth=150)
endif()

# colisa_export_headers(TARGET SCOPE) lets the target, and with PUBLIC or INTERFACE those that link
# to it, include the current folder's headers, as in "runner/host/chain.hpp". The include path is a
# folder of the build tree that holds only a link to this one. Were it algorithms/ or editor/
# itself, every neighbouring module could be included too.
function(colisa_export_headers target scope)
  if(NOT COLISA_WORKBENCH) # the library alone must build where there are no links
    target_include_directories(${target} ${scope} "${PROJECT_SOURCE_DIR}/algorithms")
    return()
  endif()
  file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REGEX MATCH "/.*" below_top "${path}")
  set(link "${CMAKE_CURRENT_BINARY_DIR}/include${below_top}")
  get_filename_component(folder "${link}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${link}" SYMBOLIC)
  target_include_directories(${target} ${scope} "${CMAKE_CURRENT_BINARY_DIR}/include")
endfunction()

# colisa_add_module([LIGHT] [PUBLIC LIBRARY...] [PRIVATE LIBRARY...] [EXCEPT SOURCE...]) makes the
# library colisa_FOLDER from the sources in and below the current folder. It can include the headers
# of what it links to, and no others. Its sources are compiled as one unit, so that the headers of
# Qt and Boost are read once. LIGHT is for code that does no heavy work itself.
function(colisa_add_module)
  cmake_parse_arguments(module LIGHT "" "PUBLIC;PRIVATE;EXCEPT" ${ARGN})
  get_filename_component(name "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
  file(GLOB_RECURSE sources RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *.cpp *.hpp)
  list(REMOVE_ITEM sources "" ${module_EXCEPT})
  add_library(colisa_${name} STATIC ${sources})
  set_target_properties(colisa_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(colisa_${name} PUBLIC ${module_PUBLIC} PRIVATE ${module_PRIVATE})
  colisa_export_headers(colisa_${name} PUBLIC)
  if(module_LIGHT)
    target_compile_options(colisa_${name} PRIVATE ${COLISA_LIGHT_OPTIMISATION})
  endif()
endfunction()

# Where the program is installed. All that it needs stands beside it, as in a build tree's bin/.
set(COLISA_HOME lib/colisa)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# colisa_ship_plugin(TARGET) builds it whenever the program is built, and installs it.
function(colisa_ship_plugin target)
  add_dependencies(shipped-plugins ${target})
  file(RELATIVE_PATH folder "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" "${COLISA_PLUGIN_OUTPUT_DIRECTORY}")
  install(TARGETS ${target} LIBRARY DESTINATION ${COLISA_HOME}/${folder})
endfunction()

# colisa_ship_file(SOURCE PATH) keeps a copy at PATH, beside the program.
function(colisa_ship_file source path)
  if(NOT PROJECT_IS_TOP_LEVEL)
    return()
  endif()
  configure_file("${source}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${path}" COPYONLY)
  get_filename_component(folder ${path} DIRECTORY)
  install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${path}" DESTINATION ${COLISA_HOME}/${folder})
endfunction()

add_subdirectory(plugins/sdk)
add_subdirectory(algorithms/common)
add_subdirectory(algorithms/geometry)
add_subdirectory(algorithms/tuned)
add_subdirectory(algorithms/world)

if(NOT COLISA_WORKBENCH)
  if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests/algorithms/world)
  endif()
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)

# Leaves the names slots, signals and emit free.
add_compile_definitions(QT_NO_KEYWORDS)

add_library(colisa_boost INTERFACE)
target_link_libraries(colisa_boost INTERFACE Boost::headers)
target_compile_definitions(colisa_boost INTERFACE
  BOOST_ALLOW_DEPRECATED_HEADERS BOOST_GEOMETRY_NO_ROBUSTNESS)

# Every plugin that comes with the program adds itself to this.
add_custom_target(shipped-plugins)

# What moc writes, which clang-tidy needs though nothing else is built.
add_custom_target(generated-sources)

add_subdirectory(algorithms/detectors)
add_subdirectory(algorithms/reference)
add_subdirectory(plugins/examples)
add_subdirectory(plugins/peers)
add_subdirectory(plugins/recorders)
add_subdirectory(plugins/template)
add_subdirectory(editor)
add_subdirectory(resources)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(COLISA_FUZZ OR CMAKE_UNITY_BUILD) # the latter is for clang-tidy
  add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
endif()
