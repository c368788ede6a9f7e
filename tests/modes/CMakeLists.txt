file(GLOB_RECURSE sources CONFIGURE_DEPENDS common/*.cpp)
mazerace_library_of(test_modes "${sources}" PUBLIC mazerace::features)
file(GLOB_RECURSE looks CONFIGURE_DEPENDS client/*Look.cpp client/*Looks.cpp)
mazerace_library_of(test_looks "${looks}" PUBLIC mazerace::looks mazerace::test_modes)

# The program itself, with those modes linked in beside its own.
function(mazerace_with_test_modes program modes)
    add_executable(${program}-with-test-modes $<TARGET_OBJECTS:${program}>)
    target_link_libraries(${program}-with-test-modes PRIVATE $<TARGET_PROPERTY:${program},LINK_LIBRARIES> ${modes}
        mazerace::test_looks mazerace::test_modes)
    set_target_properties(${program}-with-test-modes PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

mazerace_with_test_modes(mazerace-server "")
if(MAZERACE_DESKTOP)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS client/*.cpp)
    list(REMOVE_ITEM sources ${looks})
    mazerace_library_of(test_client_modes "${sources}" PUBLIC mazerace::client_modes mazerace::test_looks)
    mazerace_with_test_modes(mazerace mazerace::test_client_modes)
endif()
