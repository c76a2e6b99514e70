colisa_add_module(LIGHT PUBLIC colisa_support Qt6::Core PRIVATE colisa_platform)
