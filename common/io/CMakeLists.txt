mazerace_library(io PUBLIC mazerace::base Threads::Threads PRIVATE asio::asio PkgConfig::sodium PkgConfig::toml ${CMAKE_DL_LIBS})
