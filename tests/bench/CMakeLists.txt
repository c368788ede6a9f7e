mazerace_program(measure-netcode mazerace::simulation)
set_target_properties(measure-netcode PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
