mazerace_library(server_core PUBLIC mazerace::replay mazerace::net mazerace::bots)
