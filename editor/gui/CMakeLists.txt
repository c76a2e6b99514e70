find_package(Qt6 REQUIRED COMPONENTS Widgets)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(colisa_gui STATIC ${sources})
set_target_properties(colisa_gui PROPERTIES AUTOMOC ON)
target_link_libraries(colisa_gui
  PUBLIC colisa_check colisa_compare colisa_formats colisa_paint Qt6::Widgets
  PRIVATE Qt6::Svg)
target_compile_definitions(colisa_gui
  PRIVATE COLISA_VERSION="${PROJECT_VERSION}"
  INTERFACE COLISA_GUI)
target_precompile_headers(colisa_gui PRIVATE
  <QtWidgets> <chrono> <functional> <map> <set> <span> <variant>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB files CONFIGURE_DEPENDS ${resources}/*.svg ${resources}/icons/* ${resources}/examples/*
  ${resources}/lessons/*)
qt_add_resources(colisa_gui resources BASE ${resources} PREFIX / FILES ${files})
target_compile_options(colisa_gui PRIVATE ${COLISA_LIGHT_OPTIMISATION})
