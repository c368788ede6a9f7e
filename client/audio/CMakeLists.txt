mazerace_library(audio PUBLIC mazerace::maze PRIVATE mazerace::io sfml-audio sfml-system)
add_dependencies(mazerace_audio assets)
