mazerace_library(postgres PUBLIC mazerace::storage PRIVATE PkgConfig::pq)
