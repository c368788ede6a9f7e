mazerace_library(render PUBLIC mazerace::base sfml-graphics sfml-system)
