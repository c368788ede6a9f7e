mazerace_library(audio PUBLIC mazerace::client_core PRIVATE mazerace::io mazerace::sfml)
add_dependencies(mazerace_audio assets)
