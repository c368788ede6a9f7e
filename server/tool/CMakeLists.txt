mazerace_program(mazerace-tool mazerace::cli mazerace::maps mazerace::pictures mazerace::server_core mazerace::exec nlohmann_json::nlohmann_json)
