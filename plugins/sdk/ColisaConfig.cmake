# find_package(Colisa) gives the target Colisa::sdk, which is headers only, the function
# colisa_add_plugin, and Colisa_PROGRAM, the path of colisa itself. The component World gives
# Colisa::world, the library for games.
get_filename_component(Colisa_HOME "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
set(Colisa_PROGRAM "${Colisa_HOME}/colisa")

if(NOT TARGET Colisa::sdk)
  add_library(Colisa::sdk INTERFACE IMPORTED)
  target_include_directories(Colisa::sdk INTERFACE "${Colisa_HOME}/include")
  if(CMAKE_CXX_COMPILER_LOADED)
    target_compile_features(Colisa::sdk INTERFACE cxx_std_20)
  endif()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/ColisaPlugin.cmake")

if(WIN32)
  file(GLOB Colisa_WORLD_LIBRARY "${Colisa_HOME}/*colisa_world.dll")
  file(GLOB Colisa_WORLD_IMPORTS "${Colisa_HOME}/*colisa_world.dll.a" "${Colisa_HOME}/colisa_world.lib")
else()
  set(Colisa_WORLD_LIBRARY "${Colisa_HOME}/libcolisa_world${CMAKE_SHARED_LIBRARY_SUFFIX}")
endif()
if(EXISTS "${Colisa_WORLD_LIBRARY}")
  set(Colisa_World_FOUND TRUE)
  if(NOT TARGET Colisa::world)
    add_library(Colisa::world SHARED IMPORTED)
    set_target_properties(Colisa::world PROPERTIES
      IMPORTED_LOCATION "${Colisa_WORLD_LIBRARY}"
      IMPORTED_IMPLIB "${Colisa_WORLD_IMPORTS}"
      INTERFACE_INCLUDE_DIRECTORIES "${Colisa_HOME}/include")
  endif()
elseif(Colisa_FIND_REQUIRED_World)
  set(Colisa_FOUND FALSE)
  set(Colisa_NOT_FOUND_MESSAGE "The library for games has not been built in ${Colisa_HOME}")
endif()
