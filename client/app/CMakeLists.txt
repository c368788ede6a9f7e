mazerace_program(mazerace mazerace::ui mazerace::link mazerace::profile mazerace::host mazerace::cli)
