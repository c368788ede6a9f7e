mazerace_library(text PUBLIC mazerace::base PRIVATE PkgConfig::fonts PkgConfig::icu Threads::Threads)
