mazerace_program(mazerace-server mazerace::ops mazerace::cli spdlog::spdlog)
