mazerace_program(mazerace mazerace::ui mazerace::audio mazerace::link mazerace::profile mazerace::host mazerace::cli
    nlohmann_json::nlohmann_json)
