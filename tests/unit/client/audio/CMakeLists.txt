mazerace_tests(unit/client/audio mazerace::client_modes mazerace::io)
target_compile_definitions(test-client-audio PRIVATE MAZERACE_ASSETS="${PROJECT_SOURCE_DIR}/assets"
    MAZERACE_REPLAY="${PROJECT_SOURCE_DIR}/tests/samples/replay-1-expedition.mzr")

mazerace_python_test("client-audio: test_recording" test_recording)

# OpenAL's null driver is a device that plays nowhere. Its wave driver, given no file, is no device at all.
foreach(driver IN ITEMS null wave)
    add_test(NAME "client-audio: no chatter with the ${driver} driver" COMMAND test-client-audio "[device]")
    set_tests_properties("client-audio: no chatter with the ${driver} driver" PROPERTIES
        ENVIRONMENT "ALSOFT_DRIVERS=${driver};ALSOFT_CONF="
        FAIL_REGULAR_EXPRESSION "AL lib;ALSOFT;ALSA;OpenAL;Failed to")
endforeach()
add_test(NAME "client-audio: decoding on first use" COMMAND test-client-audio "[decoding]")
set_tests_properties("client-audio: decoding on first use" PROPERTIES ENVIRONMENT "ALSOFT_DRIVERS=null;ALSOFT_CONF=")
