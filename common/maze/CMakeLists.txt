mazerace_library(maze PUBLIC mazerace::base)
