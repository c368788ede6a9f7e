mazerace_library(server_core PUBLIC mazerace::community mazerace::net mazerace::bots)
