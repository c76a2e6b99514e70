add_library(colisa_compare STATIC
  comparison.cpp
  default_chains.cpp
  detection.cpp
  findings.cpp
  judgement.cpp
  result_json.cpp
  timing.cpp
  truth.cpp)
target_link_libraries(colisa_compare
  PUBLIC colisa_host colisa_reference colisa_scene
  PRIVATE nlohmann_json::nlohmann_json)
