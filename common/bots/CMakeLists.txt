mazerace_library(bots PUBLIC mazerace::game PRIVATE nlohmann_json::nlohmann_json)
