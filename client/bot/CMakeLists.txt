mazerace_program(mazerace-bot mazerace::link mazerace::exec mazerace::cli nlohmann_json::nlohmann_json pugixml::pugixml)
