foreach(file colisa_recorder.h colisa_recorder.py colisa_recorder.mjs pour.cpp)
  colisa_ship_file(${file} recorders/${file})
endforeach()

# Like the peers, it is built where its library is found, and is in no package.
find_package(box2d 2.4...<3 CONFIG QUIET)
if(box2d_FOUND)
  add_executable(record-pour pour.cpp)
  target_link_libraries(record-pour PRIVATE box2d::box2d)
endif()
