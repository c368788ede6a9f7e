mazerace_library(pictures PUBLIC mazerace::replay PRIVATE PNG::PNG)
