find_package(QCustomPlotQt6 REQUIRED)

add_library(scoutmaster_ui STATIC)
# Each folder may include only those before it.
scoutmaster_unit(scoutmaster_ui views
    common common/text common/art common/document common/widgets common/tables
    views/map views/field views/battle views/chart views/siege views/tabletop)
scoutmaster_unit(scoutmaster_ui pages chapters pages/prose pages/print pages/review pages/diary)
scoutmaster_unit(scoutmaster_ui post post)
scoutmaster_unit(scoutmaster_ui window play play/guide editors/roster editors/rules editors/campaign editors/battle)
scoutmaster_unit(scoutmaster_ui atlas atlas)
scoutmaster_unit(scoutmaster_ui window window)
# AUTOMOC would have moc read all of Qt's headers again for each of ours. It needs none of them.
get_target_property(headers scoutmaster_ui SOURCES)
list(FILTER headers INCLUDE REGEX "\\.h$")
qt_wrap_cpp(mocs ${headers} OPTIONS --no-notes)
target_sources(scoutmaster_ui PRIVATE ${mocs})
set_source_files_properties(${mocs} PROPERTIES UNITY_GROUP mocs)
target_link_libraries(scoutmaster_ui PUBLIC scoutmaster_imports Qt6::Widgets Qt6::Svg Qt6::PrintSupport
                      PRIVATE QCustomPlotQt6::QCustomPlotQt6)
# The window spends its time in Qt and the core, so this costs no frame, and compiles a quarter sooner.
target_compile_options(scoutmaster_ui PRIVATE $<$<CONFIG:Release>:-O1>)
# Of a template that both use, the linker keeps the copy that it meets first. That must be the core's.
target_link_libraries(scoutmaster_ui INTERFACE $<TARGET_OBJECTS:scoutmaster_core>)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(scoutmaster_ui PRIVATE <QtWidgets>)
endif()
target_compile_definitions(scoutmaster_ui PUBLIC SCOUTMASTER_VERSION="${PROJECT_VERSION}" PRIVATE QCUSTOMPLOT_USE_LIBRARY)

file(GLOB_RECURSE art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/art/*.svg" "${PROJECT_SOURCE_DIR}/resources/guide/*.toml")
qt_add_resources(scoutmaster_ui art PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${art})

# The typefaces, the manual and the atlas go straight into an object file. As C++ they would be 55 MB.
# Elsewhere than on Debian, give the typefaces' folder in CMAKE_INCLUDE_PATH.
foreach(font OldStandard-Regular OldStandard-Bold OldStandard-Italic DejaVuSans DejaVuSans-Bold DejaVuSerif DroidSansFallbackFull)
    find_file(FONT_${font} ${font}.ttf PATHS /usr/share/fonts/truetype PATH_SUFFIXES fonts-oldstandard dejavu droid
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    string(APPEND bulk "<file alias='fonts/${font}.ttf'>${FONT_${font}}</file>\n")
endforeach()
# With the files that the manual links to.
file(GLOB manual CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ../README.md ../docs/*.md ../docs/pictures/*.png
     ../resources/rules/*.toml ../resources/scenarios/*.toml ../resources/periods/*.toml ../resources/profiles/*.toml ../resources/events/*.toml)
foreach(page IN LISTS manual)
    string(APPEND bulk "<file alias='manual/${page}'>${PROJECT_SOURCE_DIR}/${page}</file>\n")
endforeach()
file(GLOB atlas CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/resources" ../resources/atlas/*.bin ../resources/atlas/*.csv)
foreach(part IN LISTS atlas)
    string(APPEND bulk "<file alias='${part}'>${PROJECT_SOURCE_DIR}/resources/${part}</file>\n")
endforeach()
file(CONFIGURE OUTPUT bulk.qrc CONTENT "<RCC><qresource>\n@bulk@</qresource></RCC>\n" @ONLY)
# Unpacked, they are read where they lie.
qt_add_big_resources(bulk_object "${CMAKE_CURRENT_BINARY_DIR}/bulk.qrc" OPTIONS --no-compress)
target_sources(scoutmaster_ui PRIVATE ${bulk_object})

file(GLOB catalogues "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(scoutmaster_ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE translations OPTIONS -silent)
qt_add_resources(scoutmaster_ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${translations})
