mazerace_library(sim PUBLIC mazerace::maze)
