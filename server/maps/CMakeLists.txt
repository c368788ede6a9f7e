mazerace_library(maps PUBLIC mazerace::maze PRIVATE mazerace::io PNG::PNG)
