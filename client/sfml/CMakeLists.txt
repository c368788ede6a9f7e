# One source file for each version of SFML.
if(SFML_VERSION VERSION_LESS 2.6)
    mazerace_library_of(sfml Sfml25.cpp PUBLIC sfml-window PRIVATE mazerace::base PkgConfig::x11)
else()
    mazerace_library_of(sfml Sfml26.cpp PUBLIC sfml-window)
endif()
