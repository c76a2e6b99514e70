add_library(colisa_paint STATIC
  camera.cpp
  crowd_painter.cpp
  grid_painter.cpp
  pair_marks.cpp
  picture.cpp
  scene_painter.cpp
  screen_outline.cpp
  theme.cpp)
target_link_libraries(colisa_paint
  PUBLIC colisa_compare colisa_scene Qt6::Gui
  PRIVATE colisa_formats Qt6::Svg)
