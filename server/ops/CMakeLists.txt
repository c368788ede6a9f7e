mazerace_library(ops PUBLIC mazerace::host PRIVATE nlohmann_json::nlohmann_json PkgConfig::httplib prometheus-cpp::core)
