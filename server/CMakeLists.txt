add_subdirectory(core)
add_subdirectory(host)
add_subdirectory(app)
add_subdirectory(tool)
