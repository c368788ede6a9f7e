mazerace_library(game PUBLIC mazerace::maze)
