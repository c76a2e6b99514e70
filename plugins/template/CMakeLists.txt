file(GLOB_RECURSE files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS *)
list(REMOVE_ITEM files CMakeLists.txt)
foreach(file IN LISTS files)
  colisa_ship_file(${file} template/${file})
endforeach()

foreach(exercise obb quadtree)
  colisa_ship_file(cpp/CMakeLists.txt template/${exercise}-cpp/CMakeLists.txt)
endforeach()

# Compiled here only so that the compiler and the linters see them.
add_library(colisa_templates OBJECT c/my-plugin.c cpp/my-plugin.cpp
  obb-cpp/my-plugin.cpp quadtree-cpp/my-plugin.cpp)
set_target_properties(colisa_templates PROPERTIES UNITY_BUILD OFF)
target_link_libraries(colisa_templates PRIVATE Colisa::sdk)
