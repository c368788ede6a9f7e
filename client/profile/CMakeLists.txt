mazerace_library(profile PUBLIC mazerace::io mazerace::net PRIVATE PkgConfig::toml)
