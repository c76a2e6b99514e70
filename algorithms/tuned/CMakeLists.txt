if(NOT TARGET hwy::hwy) # a game may have its own
  find_package(hwy CONFIG)
endif()
if(NOT TARGET hwy::hwy)
  message(FATAL_ERROR "colisa needs Highway 1.0 or later, for SIMD. Install it: it is libhwy-dev in "
    "Debian, and highway in vcpkg, Homebrew and most others.")
endif()

colisa_add_module(PUBLIC colisa_geometry PRIVATE hwy::hwy)

# kernels.cpp includes itself, once for each instruction set.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(colisa_tuned PRIVATE ${COLISA_FULL_INLINING})

# GCC does not align the stack for AVX on Windows.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(colisa_tuned PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
