mazerace_library(features PUBLIC mazerace::bots)
