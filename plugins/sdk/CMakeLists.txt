add_library(colisa_sdk INTERFACE)
add_library(Colisa::sdk ALIAS colisa_sdk)
target_include_directories(colisa_sdk INTERFACE include)
target_compile_features(colisa_sdk INTERFACE cxx_std_20)

include(ColisaPlugin.cmake)

# The SDK stands beside the program, in a build tree as in an installation.
file(GLOB_RECURSE files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS
  include/* python/*.py javascript/*.mjs)
foreach(file IN LISTS files)
  colisa_ship_file(${file} ${file})
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(ColisaConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
colisa_ship_file("${CMAKE_CURRENT_BINARY_DIR}/ColisaConfigVersion.cmake"
  cmake/ColisaConfigVersion.cmake)
colisa_ship_file(ColisaConfig.cmake cmake/ColisaConfig.cmake)
colisa_ship_file(ColisaPlugin.cmake cmake/ColisaPlugin.cmake)

# So that the build tree itself will do for CMAKE_PREFIX_PATH or Colisa_DIR.
foreach(name ColisaConfig ColisaConfigVersion)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/${name}.cmake"
    CONTENT "include(\"\${CMAKE_CURRENT_LIST_DIR}/bin/cmake/${name}.cmake\")\n" @ONLY)
endforeach()
