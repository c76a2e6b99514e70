find_package(GEOS 3.11 CONFIG REQUIRED)

colisa_add_module(PUBLIC colisa_scene PRIVATE colisa_formats colisa_boost GEOS::geos_c)
