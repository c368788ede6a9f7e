file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
    get_filename_component(name "${suite}" NAME_WE)
    mazerace_python_test("scripts: ${name}" ${name})
    set_tests_properties("scripts: ${name}" PROPERTIES LABELS release-only) # They run no C++.
endforeach()
