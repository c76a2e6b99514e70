foreach(module support platform files translation scene formats shaping lint runner/protocol runner/worker runner/host
    questions compare check paint report cli)
  add_subdirectory(${module})
endforeach()

add_executable(colisa main.cpp)
target_link_libraries(colisa PRIVATE colisa_cli)
add_dependencies(colisa colisa-worker shipped-plugins)

if(COLISA_GUI)
  add_subdirectory(gui)
  target_link_libraries(colisa PRIVATE colisa_gui)
endif()
