add_subdirectory(support)
add_subdirectory(scene)
add_subdirectory(formats)
add_subdirectory(protocol)
add_subdirectory(worker)
add_subdirectory(host)
add_subdirectory(compare)
add_subdirectory(check)
add_subdirectory(paint)
add_subdirectory(cli)

# Most of these modules' build time goes on the same headers.
foreach(module host formats compare check paint cli)
  target_precompile_headers(colisa_${module} PRIVATE ${COLISA_COMMON_HEADERS})
endforeach()

add_executable(colisa main.cpp)
target_link_libraries(colisa PRIVATE colisa_cli)
add_dependencies(colisa shipped-plugins)

if(COLISA_GUI)
  add_subdirectory(gui)
  target_link_libraries(colisa PRIVATE colisa_gui)
endif()
