mazerace_library(host PUBLIC mazerace::server_core mazerace::io)
