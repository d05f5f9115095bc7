find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(LIBCSV csv REQUIRED)
find_library(LIBUTF8PROC utf8proc REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(IMPORTERS REQUIRED libzip pugixml zlib libzstd)
find_library(LIBB64 b64 REQUIRED)

file(GLOB bundled CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/rules/*.toml" "${PROJECT_SOURCE_DIR}/resources/periods/*.toml"
     "${PROJECT_SOURCE_DIR}/resources/profiles/*.toml" "${PROJECT_SOURCE_DIR}/resources/events/*.toml")
# In the order of the start page.
foreach(scenario zell west-1643 west-1645 yorkshire-1643 montrose-1644 saxony-1631 kerrimans-valley edgehill naseby breitenfeld)
    list(APPEND bundled "${PROJECT_SOURCE_DIR}/resources/scenarios/${scenario}.toml")
endforeach()
add_custom_command(
    OUTPUT bundled.cpp
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${bundled}" -DOUTPUT=bundled.cpp -P "${CMAKE_CURRENT_SOURCE_DIR}/storage/bundle.cmake"
    DEPENDS ${bundled} storage/bundle.cmake
    VERBATIM)

add_library(scoutmaster_core STATIC "${CMAKE_CURRENT_BINARY_DIR}/bundled.cpp")
# Each folder may include only those before it.
scoutmaster_unit(scoutmaster_core ground base base/dice base/tables base/umpire map army contact)
scoutmaster_unit(scoutmaster_core battle battle battle/setpiece battle/commander battle/encounter battle/tabletop)
scoutmaster_unit(scoutmaster_core board campaign/board campaign/drafting campaign campaign/agenda)
scoutmaster_unit(scoutmaster_core steps
    campaign/month campaign/engagement
    campaign/chapters/war campaign/chapters/siege campaign/chapters/winter campaign/chapters/invasion campaign/chapters/story
    campaign/chapters/fog campaign/chapters/generals campaign/rulebook)
scoutmaster_unit(scoutmaster_core staff view opponent opponent/dice)
scoutmaster_unit(scoutmaster_core cunning opponent/cunning)
scoutmaster_unit(scoutmaster_core playing session forecast)
scoutmaster_unit(scoutmaster_core storage storage procedures country)
scoutmaster_unit(scoutmaster_core post post)
scoutmaster_unit(scoutmaster_core atlas atlas)
target_include_directories(scoutmaster_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_compile_features(scoutmaster_core PUBLIC cxx_std_20)
# A fused multiply-add rounds differently, and would give another map on ARM.
target_compile_options(scoutmaster_core PRIVATE -ffp-contract=off)
target_link_libraries(scoutmaster_core PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json "${LIBCSV}" "${LIBUTF8PROC}")

# Other programs' files. They are a library apart, so that whoever builds on the core needs none of their parsers.
add_library(scoutmaster_imports STATIC)
scoutmaster_unit(scoutmaster_imports imports storage/imports)
target_include_directories(scoutmaster_imports SYSTEM PRIVATE ${IMPORTERS_INCLUDE_DIRS})
target_link_libraries(scoutmaster_imports PUBLIC scoutmaster_core PRIVATE ${IMPORTERS_LINK_LIBRARIES} "${LIBB64}" "${LIBUTF8PROC}")

# For find_package(Scoutmaster). A component of its own keeps it out of the players' package.
include(GNUInstallDirs)
set(development COMPONENT development EXCLUDE_FROM_ALL)
set(config "${CMAKE_INSTALL_LIBDIR}/cmake/Scoutmaster")
set_target_properties(scoutmaster_core PROPERTIES EXPORT_NAME core)
install(TARGETS scoutmaster_core EXPORT Scoutmaster ARCHIVE ${development} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/scoutmaster")
install(DIRECTORY ./ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/scoutmaster/core" ${development} FILES_MATCHING PATTERN *.h)
install(EXPORT Scoutmaster NAMESPACE Scoutmaster:: FILE ScoutmasterTargets.cmake DESTINATION "${config}" ${development})
install(FILES ScoutmasterConfig.cmake DESTINATION "${config}" ${development})
