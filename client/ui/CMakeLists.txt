mazerace_library(ui PUBLIC mazerace::client_core mazerace::profile nlohmann_json::nlohmann_json
    PRIVATE mazerace::display mazerace::render mazerace::invite mazerace::sfml PkgConfig::sdl)
target_compile_definitions(mazerace_ui PRIVATE SDL_MAIN_HANDLED)
add_dependencies(mazerace_ui assets)
