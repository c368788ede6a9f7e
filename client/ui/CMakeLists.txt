mazerace_library(ui PUBLIC mazerace::client_core mazerace::profile PRIVATE mazerace::render sfml-window)
add_dependencies(mazerace_ui assets)
# In larger batches, other files' locals shadow `middle` of Backdrop.cpp and `columns` of screens/Logo.cpp.
set_target_properties(mazerace_ui PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
