# cmake -S . -B build && cmake --build build && build/world-example
#
# If colisa is not installed where CMake looks, add -DCMAKE_PREFIX_PATH=WHERE_IT_IS.
cmake_minimum_required(VERSION 3.22)
project(world-example LANGUAGES C)

# The hint finds the colisa that this example was installed with.
find_package(Colisa REQUIRED COMPONENTS World HINTS "${CMAKE_CURRENT_SOURCE_DIR}/../../../..")

add_executable(world-example main.c)
target_link_libraries(world-example PRIVATE Colisa::world)
