find_package(Catch2 REQUIRED)
include(Catch)
find_program(MAZERACE_SCRIPT_PYTHON python3 HINTS /usr/bin REQUIRED)

# A skip is told by the exit status, which a failure overrides, and never by what a test prints: see runner/.
set(MAZERACE_SKIP_STATUS 77)

# Most system tests only wait for real time to pass, so CTest is told that a core has several slots: see test_slots in
# scripts/lib/build.sh. A test that computes takes all of a core's.
set(MAZERACE_SLOTS_PER_CORE 6)

# mazerace_tests(FOLDER links...) makes test-NAME from the files in FOLDER, whose last part is NAME.
function(mazerace_tests folder)
    get_filename_component(name ${folder} NAME)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test-${name} ${sources})
    mazerace_use_house_rules(test-${name})
    target_link_libraries(test-${name} PRIVATE catch_main ${ARGN} mazerace::modes)
    target_compile_options(test-${name} PRIVATE $<$<CONFIG:Release>:-O1>) # Assertions are slow to optimise.
    target_compile_definitions(test-${name} PRIVATE MAZERACE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
    catch_discover_tests(test-${name} TEST_PREFIX "${name}:"
        PROPERTIES SKIP_RETURN_CODE ${MAZERACE_SKIP_STATUS} PROCESSORS ${MAZERACE_SLOTS_PER_CORE})
endfunction()

# mazerace_python_test(NAME WHAT) runs WHAT, a module of the current folder or a class in one.
function(mazerace_python_test name what)
    add_test(NAME "${name}" WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        COMMAND "${MAZERACE_SCRIPT_PYTHON}" -B "${PROJECT_SOURCE_DIR}/tests/runner/run_unittest.py" ${what})
    set_tests_properties("${name}" PROPERTIES SKIP_RETURN_CODE ${MAZERACE_SKIP_STATUS})
endfunction()

add_subdirectory(runner)
add_subdirectory(support)
add_subdirectory(modes)

mazerace_tests(unit/base mazerace::base)
mazerace_tests(unit/maze mazerace::sim)
mazerace_tests(unit/sim mazerace::sim)
mazerace_tests(unit/bots mazerace::bots)
mazerace_tests(unit/maps mazerace::maps mazerace::bots
    nlohmann_json::nlohmann_json PkgConfig::sodium PkgConfig::zstd ZLIB::ZLIB)
mazerace_tests(unit/protocol mazerace::protocol)
mazerace_tests(unit/server_core mazerace::server_core)
mazerace_tests(unit/replay mazerace::server_core mazerace::client_core)
mazerace_tests(scenario mazerace::simulation mazerace::test_modes mazerace::io)
mazerace_tests(unit/modules mazerace::simulation mazerace::test_modes nlohmann_json::nlohmann_json)
target_compile_definitions(test-modules PRIVATE
    MAZERACE_PROTOC="$<TARGET_FILE:protobuf::protoc>" MAZERACE_ROOT="${PROJECT_SOURCE_DIR}")
mazerace_tests(unit/expedition mazerace::simulation mazerace::storage nlohmann_json::nlohmann_json)
mazerace_tests(unit/spelunk mazerace::simulation mazerace::storage nlohmann_json::nlohmann_json)
mazerace_tests(unit/haunt mazerace::simulation nlohmann_json::nlohmann_json)
mazerace_tests(unit/io mazerace::io)
mazerace_tests(unit/exec mazerace::exec nlohmann_json::nlohmann_json)
mazerace_tests(unit/storage mazerace::storage SQLiteCpp)
mazerace_tests(unit/web mazerace::ops mazerace::link asio::asio)
mazerace_tests(unit/agones mazerace::ops)
mazerace_tests(unit/profile mazerace::profile)
mazerace_tests(unit/discovery mazerace::link mazerace::host)
add_subdirectory(scripts)
add_subdirectory(system)
mazerace_tests(unit/net mazerace::net nlohmann_json::nlohmann_json)

set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/ReleaseOnly.cmake")

# The tests run neither of these, so a sanitizer would learn nothing from compiling them again.
if(MAZERACE_FUZZ OR NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    add_subdirectory(fuzz)
    add_subdirectory(bench)
endif()

if(MAZERACE_DESKTOP)
    add_subdirectory(audio)
    mazerace_tests(unit/ui mazerace::client_modes mazerace::display)
endif()
