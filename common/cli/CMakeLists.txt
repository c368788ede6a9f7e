mazerace_library(cli PUBLIC mazerace::sim mazerace::net mazerace::invite PRIVATE CLI11::CLI11 PkgConfig::toml)
