mazerace_library(storage PUBLIC mazerace::community mazerace::io PRIVATE SQLiteCpp SQLite::SQLite3
    nlohmann_json::nlohmann_json)
