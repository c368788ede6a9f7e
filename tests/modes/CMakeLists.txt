file(GLOB_RECURSE sources CONFIGURE_DEPENDS common/*.cpp)
mazerace_library_of(test_modes "${sources}" PUBLIC mazerace::features)

# The game itself, with those modes linked in beside its own.
if(MAZERACE_DESKTOP)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS client/*.cpp)
    mazerace_library_of(test_client_modes "${sources}" PUBLIC mazerace::client_modes mazerace::test_modes)
    add_executable(mazerace-with-test-modes $<TARGET_OBJECTS:mazerace>)
    target_link_libraries(mazerace-with-test-modes PRIVATE $<TARGET_PROPERTY:mazerace,LINK_LIBRARIES> mazerace::test_client_modes)
    set_target_properties(mazerace-with-test-modes PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()
