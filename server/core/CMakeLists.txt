mazerace_library(server_core PUBLIC mazerace::protocol mazerace::net mazerace::bots)
