# The real programs, run as a user runs them. Each class in a test_*.py file is one CTest test. To run one by hand:
#   cd tests/system && MAZERACE_BIN=../../build/release/bin python3 -m unittest test_server.Keys

# The classes that CI runs again under the sanitizers.
set(sanitized
    # Bad input, at each place where a program reads any.
    admin.BadCallers agones.Trouble backup.BadBackups commands.Flags configuration.Faults env.Mistakes exec_bots.Faults
    http.Requests maps.Checking postgresql.BadUrls replays.BadFiles scenarios.Format server.Refusals
    # Whole runs, which between them start, use and stop each part of the programs.
    admin.Players agones.Lifecycle exec_bots.Live exec_bots.Lockstep http.Match logs.Formats matches.LoadBots
    monitoring.Queries postgresql.SlowNetwork replays.WholeMatch scenarios.Shipped server.Stopping
    spectating.Open storage.Saving viewer.Streams
)

file(GLOB suites CONFIGURE_DEPENDS test_*.py)
if(NOT MAZERACE_DESKTOP)
    list(FILTER suites EXCLUDE REGEX "/test_window_[^/]*$")
endif()
set(slots 1)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    # The programs are about ten times slower: fewer share a core, and no core can hold the benchmark's crowd of bots.
    set(slots 3)
    list(FILTER suites EXCLUDE REGEX "/test_benchmark.py$")
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${suites})

foreach(suite IN LISTS suites)
    get_filename_component(module "${suite}" NAME_WE)
    string(REGEX REPLACE "^test_" "" topic "${module}")
    file(STRINGS "${suite}" classes REGEX "^class [A-Za-z0-9]+\\((System|Window)Test\\)")
    list(TRANSFORM classes REPLACE "^class ([A-Za-z0-9]+).*" "\\1")
    foreach(class IN LISTS classes)
        set(name "system: ${topic}.${class}")
        mazerace_python_test("${name}" ${module}.${class})
        set_tests_properties("${name}" PROPERTIES ENVIRONMENT "MAZERACE_BIN=${PROJECT_BINARY_DIR}/bin")
        if(NOT "${topic}.${class}" IN_LIST sanitized)
            set_tests_properties("${name}" PROPERTIES LABELS release-only)
        endif()
        # They are long, so they start first, and the dearest before the rest. A window or a browser draws in software.
        if(topic MATCHES "^(window_|browser)")
            set_tests_properties("${name}" PROPERTIES COST 2000 PROCESSORS 2)
        else()
            set_tests_properties("${name}" PROPERTIES COST 1000 PROCESSORS ${slots})
        endif()
    endforeach()
endforeach()

foreach(class IN LISTS sanitized)
    if(NOT TEST "system: ${class}")
        message(SEND_ERROR "${class} is to be sanitized, but there is no such system test.")
    endif()
endforeach()
