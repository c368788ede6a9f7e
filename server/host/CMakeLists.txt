mazerace_library(host PUBLIC mazerace::server_core mazerace::storage mazerace::invite mazerace::router PRIVATE mazerace::maps)
