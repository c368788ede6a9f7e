mazerace_library(client_core PUBLIC mazerace::replay mazerace::net)
target_link_libraries(mazerace_client_core PUBLIC mazerace::scenes) # LEGACY
