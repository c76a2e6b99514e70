add_library(colisa_protocol STATIC platform.cpp scene_block.cpp)
target_link_libraries(colisa_protocol PUBLIC Colisa::sdk colisa_support PRIVATE ${CMAKE_DL_LIBS})
