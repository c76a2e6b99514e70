colisa_add_module(LIGHT PUBLIC colisa_support PRIVATE ${CMAKE_DL_LIBS})
