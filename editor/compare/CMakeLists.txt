add_library(colisa_compare STATIC
  comparison.cpp
  contestant.cpp
  default_chains.cpp
  detection.cpp
  findings.cpp
  frame.cpp
  judgement.cpp
  junit.cpp
  pane_chain.cpp
  publishing.cpp
  recommendation.cpp
  result_json.cpp
  sweep.cpp
  tables.cpp
  timing.cpp)
target_link_libraries(colisa_compare
  PUBLIC colisa_host colisa_reference colisa_scene
  PRIVATE nlohmann_json::nlohmann_json)
