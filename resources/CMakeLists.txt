# Not through Qt6LinguistTools, which Debian packages with all of Qt Designer.
set(qt_programs "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" /usr/lib/qt6/bin)
find_program(LRELEASE NAMES lrelease lrelease-qt6 lrelease6 HINTS ${qt_programs} REQUIRED)
find_program(LUPDATE NAMES lupdate lupdate-qt6 lupdate6 HINTS ${qt_programs} REQUIRED)

set(spanish "${CMAKE_CURRENT_SOURCE_DIR}/translations/colisa_es.ts")
set(compiled "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/translations/colisa_es.qm")
file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/translations")
# lupdate loses track of classes in C++20, so strings are looked up by their text alone.
file(READ "${spanish}" text)
string(REGEX REPLACE "<name>[^<]*</name>" "<name>colisa</name>" text "${text}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/merged.ts" "${text}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${spanish}")
add_custom_command(OUTPUT "${compiled}" DEPENDS "${spanish}" VERBATIM
  COMMAND "${LRELEASE}" -silent -nounfinished merged.ts -qm "${compiled}" 2> lrelease.log)
add_custom_target(translations DEPENDS "${compiled}")
add_dependencies(colisa translations)
install(FILES "${compiled}" DESTINATION ${COLISA_HOME}/translations)

# Adds new strings to the .ts file, and drops those that have gone. The tests run it on a copy.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/lupdate-arguments" @ONLY CONTENT [[
-silent
-no-obsolete
-locations
none
-I
@PROJECT_SOURCE_DIR@/editor
-I
@PROJECT_SOURCE_DIR@/algorithms
-I
@PROJECT_SOURCE_DIR@/plugins/sdk/include
@PROJECT_SOURCE_DIR@/editor
@PROJECT_SOURCE_DIR@/algorithms
@PROJECT_SOURCE_DIR@/plugins/peers
@PROJECT_SOURCE_DIR@/plugins/examples
]])
file(STRINGS "${PROJECT_BINARY_DIR}/lupdate-arguments" arguments ENCODING UTF-8)
add_custom_target(update-translations COMMAND "${LUPDATE}" ${arguments} -ts "${spanish}" VERBATIM)

# These are files, and not built into the program, so that a saved copy can still find its art.
file(GLOB examples RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS examples/*)
foreach(example IN LISTS examples)
  colisa_ship_file(${example} ${example})
endforeach()

add_subdirectory(packaging)
