find_package(hwy CONFIG REQUIRED)

colisa_add_module(PUBLIC colisa_geometry PRIVATE hwy::hwy)

# kernels.cpp includes itself, once for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(colisa_tuned PRIVATE ${COLISA_FULL_INLINING})
