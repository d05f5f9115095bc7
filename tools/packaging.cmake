# Installing, and the packages. The program holds its own art, typefaces, tables, scenarios, translations, atlas and manual.
include(GNUInstallDirs)
if(POLICY CMP0177)
    cmake_policy(SET CMP0177 NEW)
endif()
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(resources "${PROJECT_SOURCE_DIR}/resources")

# Each sets `manual`, the folder for what follows, and `built_in`, the Debian packages whose code goes into the program.
if(WIN32)
    include("${CMAKE_CURRENT_LIST_DIR}/windows/packaging.cmake")
else()
    include("${CMAKE_CURRENT_LIST_DIR}/linux/packaging.cmake")
endif()

# Laid out as in the source, so that the manual's links hold.
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${manual}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${manual}" PATTERN refresh EXCLUDE)
install(DIRECTORY "${resources}/rules" "${resources}/periods" "${resources}/scenarios" "${resources}/events" DESTINATION "${manual}/resources")
install(FILES "${resources}/atlas/gazetteer.csv" DESTINATION "${manual}/resources/atlas")
install(DIRECTORY "${resources}/atlas/licences/" DESTINATION "${manual}/notices/atlas" PATTERN *GPL* EXCLUDE)

foreach(package fonts-oldstandard fonts-dejavu-core fonts-droid-fallback ${built_in})
    install(FILES "/usr/share/doc/${package}/copyright" RENAME "${package}.txt" DESTINATION "${manual}/notices" OPTIONAL)
endforeach()

set(CPACK_PACKAGE_NAME scoutmaster)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "umpire and opponent for a seventeenth-century wargame campaign")
set(CPACK_STRIP_FILES ON)
include(CPack)
