add_library(colisa_sdk INTERFACE)
add_library(Colisa::sdk ALIAS colisa_sdk)
target_include_directories(colisa_sdk INTERFACE include)
target_compile_features(colisa_sdk INTERFACE cxx_std_20)

include(ColisaPlugin.cmake)
