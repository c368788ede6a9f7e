mazerace_library(bots PUBLIC mazerace::sim PRIVATE nlohmann_json::nlohmann_json)
