mazerace_program(mazerace-bot mazerace::link mazerace::exec mazerace::cli mazerace::profile
    nlohmann_json::nlohmann_json pugixml::pugixml)
