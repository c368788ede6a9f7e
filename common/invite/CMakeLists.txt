mazerace_library(invite PUBLIC mazerace::io)
