mazerace_library(net PUBLIC mazerace::base PRIVATE PkgConfig::sodium)
