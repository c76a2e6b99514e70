cmake_minimum_required(VERSION 3.16)
project(plugin LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug for the debugger; Release for timings" FORCE)
endif()

# On another machine, have colisa on PATH, or configure with -DCMAKE_PREFIX_PATH=ITS_FOLDER.
find_package(Colisa REQUIRED HINTS [==[@COLISA_HOME@]==])

colisa_add_plugin("my-plugin" "my-plugin.c")
