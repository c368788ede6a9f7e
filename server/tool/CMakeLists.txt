mazerace_program(mazerace-tool mazerace::cli mazerace::pictures nlohmann_json::nlohmann_json)
