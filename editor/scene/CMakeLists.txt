add_library(colisa_scene STATIC
  arrange.cpp
  flat_scene.cpp
  impacts.cpp
  json_text.cpp
  layer_table.cpp
  live_scene.cpp
  motion.cpp
  picking.cpp
  scene.cpp
  shape.cpp
  shape_index.cpp
  snapping.cpp
  subset.cpp
  transform.cpp
  validation.cpp
  workloads.cpp)
target_link_libraries(colisa_scene PUBLIC colisa_geometry colisa_support PRIVATE colisa_boost)
