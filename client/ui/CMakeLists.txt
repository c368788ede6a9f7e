mazerace_library(ui PUBLIC mazerace::client_core PRIVATE mazerace::render sfml-window)
add_dependencies(mazerace_ui assets)
