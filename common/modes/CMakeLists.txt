mazerace_library(modes PUBLIC mazerace::features)
