mazerace_library(render PUBLIC mazerace::client_core mazerace::text mazerace::sfml)
