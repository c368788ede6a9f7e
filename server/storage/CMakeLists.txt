mazerace_library(storage PUBLIC mazerace::community mazerace::io PRIVATE SQLiteCpp SQLite::SQLite3)
