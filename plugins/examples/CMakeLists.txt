colisa_add_plugin(example-circles circles.cpp)
colisa_ship_plugin(example-circles)
colisa_ship_file(example-sweep.py plugins/example-sweep.py)

colisa_add_plugin(world world.cpp)
target_link_libraries(world PRIVATE Colisa::world)
set_target_properties(world PROPERTIES INSTALL_RPATH "$ORIGIN/.." INSTALL_RPATH_USE_LINK_PATH OFF)
colisa_ship_plugin(world)

# The wrong one stands where nothing looks, so that it is never recommended.
set(COLISA_PLUGIN_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/examples")
colisa_add_plugin(example-transposed transposed.cpp)
colisa_ship_plugin(example-transposed)

foreach(exercise obb quadtree)
  colisa_add_plugin(solution-${exercise} solution-${exercise}.cpp)
  colisa_ship_plugin(solution-${exercise})
  colisa_ship_file(solution-${exercise}.cpp examples/solution-${exercise}.cpp)
endforeach()
colisa_ship_file(answers-circles.py examples/answers-circles.py)

# These need libraries that a user may not have, so they too stand where nothing looks.
foreach(adapter adapter-pygame.py adapter-shapely.py adapter-sat.js)
  colisa_ship_file(${adapter} examples/${adapter})
endforeach()
