mazerace_library(protocol PUBLIC mazerace::sim PRIVATE mazerace::proto PkgConfig::zstd)
