mazerace_library(simulation PUBLIC mazerace::server_core mazerace::client_core mazerace::scenes mazerace::modes)
