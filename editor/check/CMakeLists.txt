add_library(colisa_check STATIC
  attacks.cpp
  case.cpp
  check.cpp
  check_output.cpp
  diagnosis.cpp
  error_map.cpp
  examiner.cpp
  exercise.cpp
  new_plugin.cpp
  shape_maker.cpp
  shrinking.cpp)
target_link_libraries(colisa_check PUBLIC colisa_compare PRIVATE colisa_formats)
target_compile_options(colisa_check PRIVATE ${COLISA_LIGHT_OPTIMISATION})
