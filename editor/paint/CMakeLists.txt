add_library(colisa_paint STATIC
  camera.cpp
  chart.cpp
  crowd_painter.cpp
  figure_painter.cpp
  grid_painter.cpp
  map_painter.cpp
  pair_marks.cpp
  picture.cpp
  report.cpp
  scene_painter.cpp
  screen_outline.cpp
  theme.cpp
  thumbnail.cpp)
target_link_libraries(colisa_paint
  PUBLIC colisa_check colisa_compare colisa_scene Qt6::Gui
  PRIVATE colisa_formats colisa_boost Qt6::Svg)
target_compile_definitions(colisa_paint PRIVATE
  COLISA_VERSION="${PROJECT_VERSION}"
  COLISA_COMPILER="${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION}-$<CONFIG>")
