# posix/ and win32/ hold each system's own sources, behind the headers of the other folders.
mazerace_folder_sources(sources)

# Display.cpp is a library of its own, since the server must run where there is no X.
set(display ${sources})
list(FILTER display INCLUDE REGEX "/Display.cpp$")
list(REMOVE_ITEM sources ${display})

mazerace_library_of(io "${sources}" PUBLIC mazerace::base Threads::Threads
    PRIVATE asio::asio PkgConfig::sodium PkgConfig::toml "$<$<PLATFORM_ID:Windows>:iphlpapi;winmm>")
if(MAZERACE_DESKTOP)
    mazerace_library_of(display "${display}" PRIVATE mazerace::base $<TARGET_NAME_IF_EXISTS:PkgConfig::x11>)
endif()
