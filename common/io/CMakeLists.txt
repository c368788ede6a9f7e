# The files called Display*.cpp are a library of their own, since the server must run where there is no X.
mazerace_folder_sources(sources)
set(display ${sources})
list(FILTER display INCLUDE REGEX "/Display[^/]*$")
list(REMOVE_ITEM sources ${display})

mazerace_library_of(io "${sources}" PUBLIC mazerace::base Threads::Threads
    PRIVATE asio::asio PkgConfig::sodium PkgConfig::toml)
if(MAZERACE_DESKTOP)
    mazerace_library_of(display "${display}" PRIVATE PkgConfig::x11)
endif()
