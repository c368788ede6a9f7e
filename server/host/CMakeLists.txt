mazerace_library(host PUBLIC mazerace::server_core mazerace::storage mazerace::io PRIVATE mazerace::maps)
