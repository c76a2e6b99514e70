# The built-in detectors are an ordinary plugin, and have no other way in.
set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${COLISA_PLUGIN_OUTPUT_DIRECTORY}/built-in")
colisa_add_plugin(detectors
  aabb.cpp
  bsp.cpp
  capsule.cpp
  detectors.cpp
  exact.cpp
  explaining.cpp
  obb_sat.cpp
  quadtree.cpp
  sphere.cpp)
target_link_libraries(detectors PRIVATE colisa_geometry)
