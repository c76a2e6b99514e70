colisa_add_module(PUBLIC Colisa::sdk colisa_platform PRIVATE colisa_geometry)
