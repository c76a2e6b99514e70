set(extensions colisa)
if(COLISA_FUZZ) # clang-tidy needs only one
  list(APPEND extensions tmx tmj tsx world tscn ldtk csv wkt)
endif()
foreach(extension IN LISTS extensions)
  add_executable(fuzz-${extension} fuzzer.cpp)
  target_include_directories(fuzz-${extension} PRIVATE ..)
  target_compile_definitions(fuzz-${extension} PRIVATE
    COLISA_FUZZED="${extension}" COLISA_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
  target_link_libraries(fuzz-${extension} PRIVATE colisa_formats)
  target_link_options(fuzz-${extension} PRIVATE -fsanitize=fuzzer)
endforeach()
