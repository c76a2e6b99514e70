# find_package(Colisa) gives the target Colisa::sdk, which is headers only, the function
# colisa_add_plugin, and Colisa_PROGRAM, the path of colisa itself.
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
