colisa_add_plugin(boost-rtree boost_rtree.cpp)
target_link_libraries(boost-rtree PRIVATE colisa_geometry colisa_boost)
add_dependencies(shipped-plugins boost-rtree)
