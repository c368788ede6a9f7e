add_subdirectory(profile)

if(MAZERACE_DESKTOP)
    add_subdirectory(render)
    add_subdirectory(ui)
endif()
