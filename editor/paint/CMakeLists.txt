colisa_add_module(PUBLIC colisa_scene Qt6::Gui PRIVATE colisa_formats Qt6::Svg)
