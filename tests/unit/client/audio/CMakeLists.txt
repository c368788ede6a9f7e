mazerace_tests(unit/client/audio mazerace::client_modes mazerace::io)
target_compile_definitions(test-client-audio PRIVATE MAZERACE_ASSETS="${PROJECT_SOURCE_DIR}/assets"
    MAZERACE_REPLAY="${PROJECT_SOURCE_DIR}/tests/samples/replay-1-expedition.mzr")

mazerace_python_test("client-audio: test_recording" test_recording)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    mazerace_python_test("client-audio: test_playback" test_playback)
    set_tests_properties("client-audio: test_playback" PROPERTIES
        ENVIRONMENT "MAZERACE_AUDIO_TESTS=$<TARGET_FILE:test-client-audio>")
endif()

# SFML 3 has no OpenAL. It plays nowhere once it finds neither PulseAudio nor an ALSA device.
set(no_speakers "ALSOFT_CONF=;ALSA_CONFIG_PATH=/dev/null;PULSE_SERVER=unix:/dev/null")

# OpenAL's null driver is a device that plays nowhere. Its wave driver, given no file, is no device at all.
foreach(driver IN ITEMS null wave)
    add_test(NAME "client-audio: no chatter with the ${driver} driver" COMMAND test-client-audio "[device]")
    set_tests_properties("client-audio: no chatter with the ${driver} driver" PROPERTIES
        ENVIRONMENT "ALSOFT_DRIVERS=${driver};${no_speakers}"
        FAIL_REGULAR_EXPRESSION "AL lib;ALSOFT;ALSA;OpenAL;miniaudio;playback device;Failed to")
endforeach()
add_test(NAME "client-audio: decoding on first use" COMMAND test-client-audio "[decoding]")
set_tests_properties("client-audio: decoding on first use" PROPERTIES ENVIRONMENT "ALSOFT_DRIVERS=null;${no_speakers}")
