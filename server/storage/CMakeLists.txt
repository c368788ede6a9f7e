mazerace_library(storage PUBLIC mazerace::replay mazerace::io PRIVATE SQLiteCpp SQLite::SQLite3)
