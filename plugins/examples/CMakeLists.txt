colisa_add_plugin(example-circles circles.cpp)
add_dependencies(shipped-plugins example-circles)
