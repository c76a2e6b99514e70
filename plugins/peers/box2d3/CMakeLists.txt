# In a folder of its own, since both versions of Box2D give their target the same name.
find_package(box2d3 3.1 CONFIG QUIET NAMES box2d)
if(box2d3_FOUND)
  colisa_add_peer(box2d3 box2d::box2d colisa_geometry)
  target_sources(box2d3-peer PRIVATE box2d3_narrow.cpp)
  target_include_directories(box2d3-peer PRIVATE ..)
  target_compile_definitions(box2d3-peer PRIVATE COLISA_PEER_VERSION="${box2d3_VERSION}")
endif()
