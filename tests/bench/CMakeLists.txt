# Benchmarks print figures and assert nothing, so CTest never runs them.
add_executable(colisa-bench editor.cpp imports.cpp main.cpp peers.cpp race.cpp scaling.cpp)
target_link_libraries(colisa-bench PRIVATE colisa_gui_test_support)
add_dependencies(colisa-bench colisa)
