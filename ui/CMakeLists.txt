find_package(QCustomPlotQt6 REQUIRED)

add_library(scoutmaster_ui STATIC)
# Each folder may include only those before it.
scoutmaster_sources(scoutmaster_ui
    common/text common/art common/document common/widgets common/tables
    views/map views/field views/battle views/chart views/siege views/tabletop
    pages/prose pages/print pages/review pages/diary
    play play/guide
    editors/roster editors/rules editors/campaign editors/battle
    window)
# Given the compiler's macros, moc 6.4 walks into <concepts> and cannot parse it.
set_target_properties(scoutmaster_ui PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
target_link_libraries(scoutmaster_ui PUBLIC scoutmaster_imports Qt6::Widgets Qt6::Svg Qt6::PrintSupport
                      PRIVATE QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(scoutmaster_ui PUBLIC SCOUTMASTER_VERSION="${PROJECT_VERSION}" PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_precompile_headers(scoutmaster_ui PRIVATE <QtWidgets>)

file(GLOB_RECURSE art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/art/*.svg" "${PROJECT_SOURCE_DIR}/resources/guide/*.toml")
qt_add_resources(scoutmaster_ui art PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${art})
# Elsewhere than on Debian, give their folder in CMAKE_INCLUDE_PATH.
foreach(font OldStandard-Regular OldStandard-Bold OldStandard-Italic DejaVuSans DejaVuSans-Bold DejaVuSerif DroidSansFallbackFull)
    find_file(FONT_${font} ${font}.ttf PATHS /usr/share/fonts/truetype PATH_SUFFIXES fonts-oldstandard dejavu droid
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    set_source_files_properties("${FONT_${font}}" PROPERTIES QT_RESOURCE_ALIAS ${font}.ttf)
    list(APPEND fonts "${FONT_${font}}")
endforeach()
# Unpacked, they are read where they lie.
qt_add_resources(scoutmaster_ui fonts PREFIX /fonts FILES ${fonts} OPTIONS --no-compress)
# The manual, with the files that it links to.
file(GLOB manual CONFIGURE_DEPENDS "../README.md" "../docs/*.md" "../docs/pictures/*.png" "../resources/rules/*.toml"
     "../resources/scenarios/*.toml" "../resources/periods/*.toml" "../resources/profiles/*.toml" "../resources/events/*.toml")
list(TRANSFORM manual REPLACE "/ui/\\.\\./" "/")
qt_add_resources(scoutmaster_ui manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
file(GLOB catalogues "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(scoutmaster_ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE translations OPTIONS -silent)
qt_add_resources(scoutmaster_ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})
