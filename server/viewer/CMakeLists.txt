mazerace_library(viewer PUBLIC mazerace::look nlohmann_json::nlohmann_json PRIVATE PNG::PNG)
