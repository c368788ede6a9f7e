mazerace_library(protocol PUBLIC mazerace::game PRIVATE mazerace::proto PkgConfig::zstd)
