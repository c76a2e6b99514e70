# A library, so that --in-process can run it inside colisa.
add_library(colisa_session STATIC
  chain_runner.cpp
  inspection.cpp
  instance.cpp
  library.cpp
  python_plugin.cpp
  python_process.cpp
  session.cpp)
target_link_libraries(colisa_session PUBLIC colisa_protocol)

add_executable(colisa-worker main.cpp)
target_link_libraries(colisa-worker PRIVATE colisa_session)
