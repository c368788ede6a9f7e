mazerace_library(pictures PUBLIC mazerace::replay PRIVATE mazerace::text PNG::PNG)
