mazerace_library(render PUBLIC mazerace::client_core sfml-graphics sfml-system)
