add_executable(colisa-worker 
  chain_runner.cpp inspection.cpp instance.cpp library.cpp main.cpp session.cpp)
target_link_libraries(colisa-worker PRIVATE colisa_protocol)
