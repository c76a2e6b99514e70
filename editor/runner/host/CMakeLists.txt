colisa_add_module(LIGHT PUBLIC colisa_protocol Qt6::Core PRIVATE colisa_worker)
