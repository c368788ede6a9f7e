mazerace_program(mazerace-bot mazerace::link mazerace::bots mazerace::cli nlohmann_json::nlohmann_json pugixml::pugixml)
