mazerace_library(bots PUBLIC mazerace::game)
