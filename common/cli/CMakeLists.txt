mazerace_library(cli PUBLIC mazerace::game mazerace::net mazerace::io PRIVATE CLI11::CLI11 PkgConfig::toml)
