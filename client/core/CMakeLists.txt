mazerace_library(client_core PUBLIC mazerace::protocol mazerace::net)
