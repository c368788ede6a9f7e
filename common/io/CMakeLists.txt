mazerace_library(io PUBLIC mazerace::base Threads::Threads PRIVATE asio::asio ${CMAKE_DL_LIBS})
