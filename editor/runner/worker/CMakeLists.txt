# All but main is a library, so that --in-process can run it inside colisa.
colisa_add_module(PUBLIC colisa_protocol PRIVATE colisa_geometry EXCEPT main.cpp)

add_executable(colisa-worker main.cpp)
target_link_libraries(colisa-worker PRIVATE colisa_worker)
