find_package(Qt6 REQUIRED COMPONENTS Widgets)

colisa_add_module(LIGHT
  PUBLIC colisa_formats colisa_report colisa_translation Qt6::Widgets
  PRIVATE Qt6::Svg)
set_target_properties(colisa_gui PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE ${COLISA_FILES_TO_A_UNIT})
target_compile_definitions(colisa_gui
  PRIVATE COLISA_VERSION="${PROJECT_VERSION}"
  INTERFACE COLISA_GUI)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB files CONFIGURE_DEPENDS ${resources}/*.svg ${resources}/icons/* ${resources}/lessons/*)
qt_add_resources(colisa_gui resources BASE ${resources} PREFIX / FILES ${files})

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(colisa_gui manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual
  FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
