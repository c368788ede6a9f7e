mazerace_library(replay PUBLIC mazerace::protocol)
