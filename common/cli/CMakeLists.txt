mazerace_library(cli PUBLIC mazerace::sim mazerace::net mazerace::io PRIVATE CLI11::CLI11 PkgConfig::toml)
