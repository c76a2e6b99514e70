include(GNUInstallDirs)

# The program finds all else beside itself, so the tree can be moved. The usual places have links.
set(docs "${CMAKE_INSTALL_DATADIR}/doc/colisa")
install(TARGETS colisa colisa-worker RUNTIME DESTINATION ${COLISA_HOME})
foreach(link IN ITEMS "bin/colisa;colisa" "include/colisa;include/colisa")
  list(GET link 0 path)
  list(GET link 1 target)
  get_filename_component(folder ${path} DIRECTORY)
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/links/${folder}")
  file(CREATE_LINK ../${COLISA_HOME}/${target} "${CMAKE_CURRENT_BINARY_DIR}/links/${path}" SYMBOLIC)
endforeach()
install(DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/links/" DESTINATION .)

foreach(name ColisaConfig ColisaConfigVersion)
  file(CONFIGURE OUTPUT forwarding/${name}.cmake
    CONTENT "include(\"\${CMAKE_CURRENT_LIST_DIR}/../../colisa/cmake/${name}.cmake\")\n" @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/forwarding/${name}.cmake" DESTINATION lib/cmake/Colisa)
endforeach()

install(DIRECTORY ../examples DESTINATION ${CMAKE_INSTALL_DATADIR}/colisa)
install(DIRECTORY ../../docs licences DESTINATION ${docs})
install(FILES ../../README.md DESTINATION ${docs})
install(FILES ../../LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES colisa.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES colisa.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES colisa.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../colisa.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_CONTACT "The colisa authors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME colisa-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
  "Draw or import a scene, compare detectors on it against a referee,\nand write your own as plugins.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these at run time, so no link shows them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++, make, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS nodejs)
include(CPack)
