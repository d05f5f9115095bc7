# Installing, and the Debian package. The program holds its own art, tables, scenarios, translations and manual.
include(GNUInstallDirs)
set(resources "${PROJECT_SOURCE_DIR}/resources")
install(TARGETS scoutmaster)
install(FILES "${resources}/desktop/scoutmaster.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${resources}/desktop/scoutmaster.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${resources}/art/icon.svg" RENAME scoutmaster.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

# Laid out as in the source, so that the manual's links hold.
set(manual "${CMAKE_INSTALL_DATADIR}/doc/scoutmaster")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${manual}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${manual}")
install(DIRECTORY "${resources}/rules" "${resources}/scenarios" DESTINATION "${manual}/resources")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME scoutmaster)
set(CPACK_PACKAGE_CONTACT "The Scoutmaster project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "umpire and opponent for a solo seventeenth-century wargame campaign")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Scout, skirmish for reports, manoeuvre for ground, fight on screen or on your
own table, and print the campaign. Every die is shown and explained.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-oldstandard, fonts-dejavu-core, fonts-droid-fallback, qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
set(CPACK_STRIP_FILES ON)
include(CPack)
