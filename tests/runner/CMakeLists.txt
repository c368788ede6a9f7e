# What runs a test, in C++ or in Python, and gives CTest its outcome.

mazerace_folder_sources(sources)
list(FILTER sources EXCLUDE REGEX "/Outcomes.cpp$")
add_library(catch_main STATIC ${sources})
mazerace_use_house_rules(catch_main)
target_link_libraries(catch_main PUBLIC Catch2::Catch2 PRIVATE mazerace::base)
target_compile_options(catch_main PRIVATE -O0)
target_compile_definitions(catch_main PUBLIC MAZERACE_SKIP_STATUS=${MAZERACE_SKIP_STATUS})

if(WIN32)
    return()
endif()

add_executable(outcomes Outcomes.cpp)
mazerace_use_house_rules(outcomes)
target_link_libraries(outcomes PRIVATE catch_main)

# Not through the runner that it tests.
add_test(NAME "runner: test_outcomes" COMMAND "${MAZERACE_SCRIPT_PYTHON}" -B -m unittest test_outcomes
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties("runner: test_outcomes" PROPERTIES
    ENVIRONMENT "MAZERACE_OUTCOMES=$<TARGET_FILE:outcomes>;MAZERACE_SKIP_STATUS=${MAZERACE_SKIP_STATUS}")
