mazerace_program(mazerace-server mazerace::ops mazerace::looks mazerace::postgres mazerace::router mazerace::cli
    nlohmann_json::nlohmann_json spdlog::spdlog)
add_dependencies(mazerace-server maps)
