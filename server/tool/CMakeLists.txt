mazerace_program(mazerace-tool mazerace::cli nlohmann_json::nlohmann_json PNG::PNG)
