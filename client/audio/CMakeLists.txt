mazerace_library(audio PUBLIC mazerace::client_core PRIVATE mazerace::io sfml-audio sfml-system)
add_dependencies(mazerace_audio assets)
