# `cpack` makes the Debian packages mazerace and mazerace-server in the build folder's packages/.
# Each is a component of Install.cmake, plus a component of what belongs only in a package.

set(packaging "${PROJECT_SOURCE_DIR}/cmake/packaging")
set(CPACK_PACKAGE_CONTACT "The Mazerace project" CACHE STRING "The packages' Maintainer field")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer maze race in the dark")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(server_only COMPONENT server_deb EXCLUDE_FROM_ALL)
install(FILES docker/mazerace.toml DESTINATION /etc/mazerace RENAME server.toml ${server_only})
install(FILES "${packaging}/mazerace-server.service" DESTINATION lib/systemd/system ${server_only})
install(PROGRAMS "${packaging}/mazerace-admin" DESTINATION sbin ${server_only})

set(CPACK_COMPONENTS_ALL server server_deb)
set(CPACK_COMPONENT_SERVER_GROUP server)
set(CPACK_COMPONENT_SERVER_DEB_GROUP server)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME mazerace-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "The dedicated server with its systemd unit, the network bot, and the tool for\nmazes. They need no display.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "ca-certificates, passwd")
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS
    "fontconfig, fonts-dejavu-core, fonts-lohit-deva, fonts-tlwg-loma-otf, fonts-wqy-microhei")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND "${packaging}/server/")

if(MAZERACE_DESKTOP)
    # The package links to Debian's copy of the font, which comes with its licence.
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/font-link")
    file(RELATIVE_PATH font_link /usr/share/mazerace/fonts "${MAZERACE_FONT}")
    file(CREATE_LINK "${font_link}"
        "${PROJECT_BINARY_DIR}/font-link/Vollkorn-SemiBold.ttf" SYMBOLIC)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/font-link/" DESTINATION share/mazerace/fonts
        COMPONENT client_deb EXCLUDE_FROM_ALL)

    list(APPEND CPACK_COMPONENTS_ALL client client_deb)
    set(CPACK_COMPONENT_CLIENT_GROUP client)
    set(CPACK_COMPONENT_CLIENT_DEB_GROUP client)
    set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME mazerace)
    set(CPACK_DEBIAN_CLIENT_DESCRIPTION
        "Collect coins by torchlight and reach the exit first: alone against bots, or\nwith friends over a network.")
    set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS fonts-vollkorn)
    set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk | fonts-wqy-microhei, fonts-noto-color-emoji")
    set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS mazerace-server)
endif()

include(CPack)
