mazerace_library(link PUBLIC mazerace::client_core mazerace::invite)
