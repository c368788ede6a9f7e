mazerace_program(mazerace mazerace::client_modes mazerace::ui mazerace::audio mazerace::link mazerace::profile mazerace::host mazerace::cli
    mazerace::display nlohmann_json::nlohmann_json)
set_target_properties(mazerace PROPERTIES WIN32_EXECUTABLE ON) # No console opens behind it.
