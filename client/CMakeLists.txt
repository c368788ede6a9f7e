add_subdirectory(core)
add_subdirectory(link)
add_subdirectory(bot)
add_subdirectory(profile)

# Of the features' and the modes' files, those called *Scene.cpp need no window.
file(GLOB_RECURSE modules CONFIGURE_DEPENDS features/*.cpp modes/*.cpp)
set(scenes ${modules})
list(FILTER scenes INCLUDE REGEX "Scene.cpp$")
list(REMOVE_ITEM modules ${scenes})
mazerace_library_of(scenes "${scenes}" PUBLIC mazerace::client_core mazerace::modes)

if(MAZERACE_DESKTOP)
    mazerace_library_of(client_modes "${modules}"
        PUBLIC mazerace::scenes mazerace::render mazerace::ui mazerace::audio sfml-window)
    add_subdirectory(audio)
    add_subdirectory(render)
    add_subdirectory(sfml)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
