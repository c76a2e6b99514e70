add_library(colisa_common INTERFACE)
target_link_libraries(colisa_common INTERFACE Colisa::sdk)
colisa_export_headers(colisa_common INTERFACE)
