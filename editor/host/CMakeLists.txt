add_library(colisa_host STATIC
  catalogue.cpp
  chain.cpp
  chain_text.cpp
  language.cpp
  locations.cpp
  worker.cpp
  worker_process.cpp)
target_link_libraries(colisa_host PUBLIC colisa_protocol Qt6::Core PRIVATE colisa_session)
add_dependencies(colisa_host colisa-worker detectors reference)
