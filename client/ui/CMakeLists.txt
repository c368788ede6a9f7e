mazerace_library(ui PUBLIC mazerace::client_core mazerace::profile nlohmann_json::nlohmann_json
    PRIVATE mazerace::display mazerace::render sfml-window)
add_dependencies(mazerace_ui assets)
