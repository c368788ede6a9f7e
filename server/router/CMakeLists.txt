mazerace_library(router PUBLIC mazerace::base PRIVATE mazerace::io PkgConfig::miniupnpc natpmp::natpmp)
