# The usual folders, and the Debian package.
set(manual "${CMAKE_INSTALL_DATADIR}/doc/scoutmaster")
set(built_in libtomlplusplus-dev nlohmann-json3-dev libpcg-cpp-dev)
install(TARGETS scoutmaster)
install(FILES "${resources}/desktop/scoutmaster.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${resources}/desktop/scoutmaster.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${resources}/desktop/local.scoutmaster.Scoutmaster.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${resources}/art/icon.svg" RENAME scoutmaster.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES "${resources}/desktop/copyright" DESTINATION "${manual}")

function(install_compressed name destination)
    add_custom_command(OUTPUT "${name}.gz" COMMAND gzip -9nc "${resources}/desktop/${name}" > "${name}.gz"
                       DEPENDS "${resources}/desktop/${name}" VERBATIM)
    target_sources(scoutmaster PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz" DESTINATION "${destination}")
endfunction()
install_compressed(scoutmaster.6 "${CMAKE_INSTALL_MANDIR}/man6")
install_compressed(changelog "${manual}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Scoutmaster maintainers <maintainers@users.noreply.scoutmaster.example>")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Scout, skirmish for reports, manoeuvre for ground, fight on screen or on your
own table, and print the campaign. Every die is shown and explained.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would require /usr/games, which is not on the path of root or of cron.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
