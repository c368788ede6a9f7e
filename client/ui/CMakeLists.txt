mazerace_library(ui PUBLIC mazerace::base PRIVATE mazerace::render sfml-window)
add_dependencies(mazerace_ui assets)
