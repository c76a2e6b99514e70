# colisa_add_plugin(NAME SOURCE...) builds NAME.so, a library of detectors.
# It goes into COLISA_PLUGIN_OUTPUT_DIRECTORY where that is set.
function(colisa_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE Colisa::sdk)
  set_target_properties(${name} PROPERTIES
    PREFIX ""
    C_VISIBILITY_PRESET hidden
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
  if(COLISA_PLUGIN_OUTPUT_DIRECTORY)
    set_target_properties(${name} PROPERTIES
      LIBRARY_OUTPUT_DIRECTORY "${COLISA_PLUGIN_OUTPUT_DIRECTORY}")
  endif()
endfunction()
