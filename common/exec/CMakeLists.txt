mazerace_library(exec PUBLIC mazerace::bots mazerace::io)
