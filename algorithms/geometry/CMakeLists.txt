add_library(colisa_geometry STATIC
  closest.cpp
  contact.cpp
  contact_concave.cpp
  fit_box.cpp
  fit_capsule.cpp
  fit_circle.cpp
  hull.cpp
  impact.cpp
  orientation.cpp
  outline.cpp
  overlap.cpp
  rotation.cpp
  self_crossing.cpp)
target_include_directories(colisa_geometry PUBLIC ..)
target_link_libraries(colisa_geometry PUBLIC Colisa::sdk)
