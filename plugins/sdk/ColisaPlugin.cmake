# colisa_add_plugin(NAME SOURCE...) builds NAME.so, a library of detectors.
# It goes into COLISA_PLUGIN_OUTPUT_DIRECTORY where that is set. The target is NAME too, unless
# CMake allows no target of that name, such as "test" or "my grid": then it is NAME_plugin, as a C
# identifier.
function(colisa_add_plugin name)
  set(target "${name}")
  if(NOT name MATCHES "^[A-Za-z0-9_][A-Za-z0-9_.+-]*$" OR name MATCHES
      "^(all|clean|help|install|preinstall|test|package|package_source|edit_cache|rebuild_cache)$")
    string(MAKE_C_IDENTIFIER "${name}_plugin" target)
  endif()
  add_library(${target} MODULE ${ARGN})
  target_link_libraries(${target} PRIVATE Colisa::sdk $<$<BOOL:${UNIX}>:m>)
  set_target_properties(${target} PROPERTIES
    PREFIX ""
    OUTPUT_NAME "${name}"
    C_VISIBILITY_PRESET hidden
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
  if(COLISA_PLUGIN_OUTPUT_DIRECTORY)
    set_target_properties(${target} PROPERTIES
      LIBRARY_OUTPUT_DIRECTORY "${COLISA_PLUGIN_OUTPUT_DIRECTORY}")
  endif()
endfunction()
