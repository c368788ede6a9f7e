find_program(MAZERACE_SCRIPT_PYTHON python3 HINTS /usr/bin REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
    get_filename_component(name "${suite}" NAME_WE)
    add_test(NAME "scripts: ${name}" COMMAND "${MAZERACE_SCRIPT_PYTHON}" -B -m unittest ${name}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()
