mazerace_library(community PUBLIC mazerace::replay)
