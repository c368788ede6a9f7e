add_custom_target(fuzzers)

# mazerace_fuzzer(NAME SOURCE links...) makes fuzzers/fuzz-NAME. Without MAZERACE_FUZZ the source is only compiled,
# so that warnings and the lint step still cover it.
function(mazerace_fuzzer name source)
    if(MAZERACE_FUZZ)
        add_executable(fuzz-${name} ${source})
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzzers")
    else()
        add_library(fuzz-${name} OBJECT ${source})
    endif()
    mazerace_use_house_rules(fuzz-${name})
    target_link_libraries(fuzz-${name} PRIVATE ${ARGN})
    add_dependencies(fuzzers fuzz-${name})
endfunction()

mazerace_fuzzer(datagram DatagramFuzzer.cpp mazerace::net)
mazerace_fuzzer(handshake HandshakeFuzzer.cpp mazerace::net)
mazerace_fuzzer(reliable ReliableFuzzer.cpp mazerace::net)
mazerace_fuzzer(requests RequestFuzzer.cpp mazerace::server_core mazerace::client_core)
mazerace_fuzzer(notices NoticeFuzzer.cpp mazerace::server_core mazerace::client_core)
mazerace_fuzzer(replay ReplayFuzzer.cpp mazerace::server_core mazerace::client_core mazerace::pictures)
mazerace_fuzzer(maps MapFuzzer.cpp mazerace::maps ZLIB::ZLIB)
