mazerace_library(client_core PUBLIC mazerace::replay mazerace::net)
