# The library that games link. It is shared where it is installed, since Python loads it too.
if(NOT PROJECT_IS_TOP_LEVEL)
  option(COLISA_WORLD_SHARED "Build Colisa::world as a shared library" OFF)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(PROJECT_IS_TOP_LEVEL OR COLISA_WORLD_SHARED)
  add_library(colisa_world SHARED ${sources})
  set_target_properties(colisa_world PROPERTIES DEFINE_SYMBOL COLISA_WORLD_EXPORTS)
else()
  add_library(colisa_world STATIC ${sources})
endif()
add_library(Colisa::world ALIAS colisa_world)
set_target_properties(colisa_world PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
colisa_export_headers(colisa_world PRIVATE)
target_include_directories(colisa_world PUBLIC include "${PROJECT_SOURCE_DIR}/plugins/sdk/include")
target_link_libraries(colisa_world PRIVATE colisa_tuned)

if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(colisa_world PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
  install(TARGETS colisa_world DESTINATION ${COLISA_HOME})
  foreach(header world.h world.hpp)
    colisa_ship_file(include/colisa/${header} include/colisa/${header})
  endforeach()
  install(DIRECTORY example/ DESTINATION share/colisa/examples/world)

  # Built here too, so that the compiler and the linters see it.
  add_executable(world-example example/main.c)
  target_link_libraries(world-example PRIVATE Colisa::world)
  set_target_properties(world-example PROPERTIES UNITY_BUILD OFF)
endif()
