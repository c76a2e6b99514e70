colisa_add_plugin(boost-rtree boost_rtree.cpp boost_distance.cpp)
target_link_libraries(boost-rtree PRIVATE colisa_geometry colisa_boost)
# GCC sees a point unset in Boost's distance, for an empty geometry, which no shape is. The lint
# preset goes without the flag, since clang lacks it.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_UNITY_BUILD)
  set_source_files_properties(boost_distance.cpp PROPERTIES COMPILE_OPTIONS -Wno-maybe-uninitialized)
endif()
colisa_ship_plugin(boost-rtree)

# The rest are built where their libraries are found. No package of ours has them: CGAL's is GPL,
# and the others would make it depend on game engines.
function(colisa_add_peer name)
  colisa_add_plugin(${name}-peer ${name}.cpp)
  set_target_properties(${name}-peer PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${name}-peer PRIVATE ${ARGN})
  add_dependencies(shipped-plugins ${name}-peer)
endfunction()

# A compiler with a system root of its own does not look where CMake does.
include(CheckIncludeFileCXX)
find_path(CGAL_HEADERS CGAL/box_intersection_d.h)
if(CGAL_HEADERS)
  set(CMAKE_REQUIRED_INCLUDES "${CGAL_HEADERS}")
  check_include_file_cxx(CGAL/version.h CGAL_IS_REACHABLE)
endif()
if(CGAL_HEADERS AND CGAL_IS_REACHABLE)
  colisa_add_peer(cgal colisa_boost)
  target_include_directories(cgal-peer SYSTEM PRIVATE "${CGAL_HEADERS}")
  target_compile_definitions(cgal-peer PRIVATE CGAL_DISABLE_GMP CGAL_HEADER_ONLY)
endif()

add_subdirectory(box2d3)

find_package(box2d 2.4...<3 CONFIG QUIET)
if(box2d_FOUND)
  colisa_add_peer(box2d box2d::box2d colisa_geometry)
  target_sources(box2d-peer PRIVATE box2d_narrow.cpp)
  target_compile_definitions(box2d-peer PRIVATE COLISA_PEER_VERSION="${box2d_VERSION}")
endif()

find_path(CHIPMUNK_HEADERS chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_HEADERS AND CHIPMUNK_LIBRARY)
  colisa_add_peer(chipmunk "${CHIPMUNK_LIBRARY}" colisa_geometry)
  target_sources(chipmunk-peer PRIVATE chipmunk_narrow.cpp)
  target_include_directories(chipmunk-peer SYSTEM PRIVATE "${CHIPMUNK_HEADERS}")
endif()

find_path(EMBREE_HEADERS embree3/rtcore.h)
find_library(EMBREE_LIBRARY embree3)
if(EMBREE_HEADERS AND EMBREE_LIBRARY)
  colisa_add_peer(embree "${EMBREE_LIBRARY}" colisa_geometry)
  target_include_directories(embree-peer SYSTEM PRIVATE "${EMBREE_HEADERS}")
endif()
