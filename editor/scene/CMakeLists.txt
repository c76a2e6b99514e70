add_library(colisa_scene STATIC
  flat_scene.cpp
  motion.cpp
  scene.cpp
  shape.cpp
  shape_index.cpp
  transform.cpp
  validation.cpp
  workloads.cpp)
target_link_libraries(colisa_scene PUBLIC colisa_geometry colisa_support PRIVATE colisa_boost)
