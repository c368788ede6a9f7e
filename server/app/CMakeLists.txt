mazerace_program(mazerace-server mazerace::host mazerace::cli spdlog::spdlog)
