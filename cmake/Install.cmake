# What `cmake --install` puts in a prefix. The folders are fixed, because the client looks for its assets by
# its own place. Nothing names the prefix, so it can be moved.

if(WIN32)
    set(programs .)
    install(FILES cmake/packaging/windows/fonts.conf DESTINATION fonts COMPONENT server)
else()
    set(programs bin)
endif()

install(TARGETS mazerace-server mazerace-bot mazerace-tool DESTINATION ${programs} COMPONENT server)
install(FILES docker/mazerace.toml DESTINATION share/doc/mazerace-server/examples RENAME server.toml COMPONENT server)
install(DIRECTORY assets/maps examples/scenarios DESTINATION share/mazerace-server COMPONENT server)
install(DIRECTORY assets/ DESTINATION share/mazerace-server/art COMPONENT server
    FILES_MATCHING PATTERN *.png REGEX "/assets/(maps|music|sounds)" EXCLUDE)

if(NOT MAZERACE_DESKTOP)
    return()
endif()

install(TARGETS mazerace DESTINATION ${programs} COMPONENT client)
install(DIRECTORY assets/ DESTINATION share/mazerace COMPONENT client)
if(NOT WIN32)
    install(FILES cmake/packaging/mazerace.desktop DESTINATION share/applications COMPONENT client)
    install(FILES assets/icon.png DESTINATION share/icons/hicolor/64x64/apps RENAME mazerace.png COMPONENT client)
endif()

# A copy of the font, for which the Open Font License asks that its text go along.
file(REAL_PATH "${MAZERACE_FONT}" font_file)
install(FILES "${font_file}" DESTINATION share/mazerace/fonts RENAME Vollkorn-SemiBold.ttf COMPONENT font)
get_filename_component(font_folder "${font_file}" DIRECTORY)
find_file(MAZERACE_FONT_LICENCE NAMES OFL.txt copyright
    PATHS "${font_folder}" /usr/share/doc/fonts-vollkorn NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "The licence of the Vollkorn font")
if(MAZERACE_FONT_LICENCE)
    install(FILES "${MAZERACE_FONT_LICENCE}" DESTINATION share/mazerace/fonts RENAME Vollkorn-licence.txt COMPONENT font)
else()
    install(CODE [[message(WARNING "The font is installed without its licence: set MAZERACE_FONT_LICENCE.")]]
        COMPONENT font)
endif()
