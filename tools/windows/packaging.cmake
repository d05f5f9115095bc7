# One folder that holds everything, as an installer and as a zip.
set(manual .)
set(built_in gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 nsis-common)
install(TARGETS scoutmaster scoutmaster-cli scoutmaster_program RUNTIME DESTINATION .)
install(FILES "${PROJECT_SOURCE_DIR}/tools/qt.conf" DESTINATION .)
install(FILES "${resources}/desktop/copyright" RENAME copyright.txt DESTINATION .)

set(qt "${QT6_INSTALL_PREFIX}")
foreach(plugin platforms/qwindows platforms/qoffscreen imageformats/qjpeg)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES "${qt}/${QT6_INSTALL_PLUGINS}/${plugin}.dll" DESTINATION plugins/${kind})
endforeach()
install(FILES "${qt}/${QT6_INSTALL_TRANSLATIONS}/qtbase_de.qm" "${qt}/${QT6_INSTALL_TRANSLATIONS}/qtbase_fr.qm" DESTINATION translations)
install(DIRECTORY "${qt}/notices" DESTINATION . OPTIONAL PATTERN googletest.txt EXCLUDE)

# Whatever the program loads from the folder of Qt's own libraries. The rest is part of Windows.
install(CODE "set(CMAKE_OBJDUMP [[${CMAKE_OBJDUMP}]])
              set(libraries [[${qt}/${QT6_INSTALL_BINS}]])")
install(CODE [[
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    file(GET_RUNTIME_DEPENDENCIES LIBRARIES "$<TARGET_FILE:scoutmaster_program>" DIRECTORIES "${libraries}"
         POST_INCLUDE_REGEXES "^${libraries}/" POST_EXCLUDE_REGEXES . RESOLVED_DEPENDENCIES_VAR needed UNRESOLVED_DEPENDENCIES_VAR theirs)
    file(INSTALL ${needed} DESTINATION "${CMAKE_INSTALL_PREFIX}")
]])

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME "scoutmaster-${PROJECT_VERSION}-windows")
set(CPACK_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
set(CPACK_NSIS_MUI_ICON "${resources}/desktop/scoutmaster.ico")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_BINARY_DIR}/setup-name.cmake")
file(WRITE "${CPACK_PROJECT_CONFIG_FILE}" [[
if(CPACK_GENERATOR STREQUAL NSIS)
    string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
endif()
]])
