mazerace_tests(${CMAKE_CURRENT_SOURCE_DIR} mazerace::client_modes mazerace::io)
target_compile_definitions(test-audio PRIVATE MAZERACE_ASSETS="${PROJECT_SOURCE_DIR}/assets"
    MAZERACE_REPLAY="${PROJECT_SOURCE_DIR}/tests/samples/replay-1-expedition.mzr")

mazerace_python_test("audio: test_recording" test_recording)

# OpenAL's null driver is a device that plays nowhere. Its wave driver, given no file, is no device at all.
foreach(driver IN ITEMS null wave)
    add_test(NAME "audio: no chatter with the ${driver} driver" COMMAND test-audio "[device]")
    set_tests_properties("audio: no chatter with the ${driver} driver" PROPERTIES
        ENVIRONMENT "ALSOFT_DRIVERS=${driver};ALSOFT_CONF="
        FAIL_REGULAR_EXPRESSION "AL lib;ALSOFT;ALSA;OpenAL;Failed to")
endforeach()
add_test(NAME "audio: decoding on first use" COMMAND test-audio "[decoding]")
set_tests_properties("audio: decoding on first use" PROPERTIES ENVIRONMENT "ALSOFT_DRIVERS=null;ALSOFT_CONF=")
