mazerace_library(replay PUBLIC mazerace::protocol PRIVATE mazerace::proto PkgConfig::zstd)
