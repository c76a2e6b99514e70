colisa_add_plugin(example-circles circles.cpp)
