find_package(Catch2 REQUIRED)
include(Catch)
find_program(MAZERACE_SCRIPT_PYTHON python3 HINTS /usr/bin REQUIRED)

# A skip is told by the exit status, which a failure overrides, and never by what a test prints: see runner/.
set(MAZERACE_SKIP_STATUS 77)

# Most system tests only wait for real time to pass, so CTest is told that a core has several slots: see test_slots in
# scripts/lib/build.sh. A test that computes takes all of a core's.
set(MAZERACE_SLOTS_PER_CORE 6)

# mazerace_tests(FOLDER links...) makes a program of the files in FOLDER: test-common-net, for unit/common/net.
function(mazerace_tests folder)
    string(REPLACE "unit/" "" name ${folder})
    string(REPLACE "/" "-" name ${name})
    set(CMAKE_CURRENT_SOURCE_DIR "${PROJECT_SOURCE_DIR}/tests") # The caller may be in a folder below.
    mazerace_folder_sources(sources ${folder})
    add_executable(test-${name} ${sources})
    mazerace_use_house_rules(test-${name})
    mazerace_add_resources(test-${name})
    target_link_libraries(test-${name} PRIVATE catch_main ${ARGN} mazerace::modes)
    target_compile_options(test-${name} PRIVATE $<$<CONFIG:Release>:-O1>) # Assertions are slow to optimise.
    target_compile_definitions(test-${name} PRIVATE MAZERACE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
    # Without SKIP_IS_FAILURE, newer versions of Catch2 put their own skip status in place of ours.
    catch_discover_tests(test-${name} SKIP_IS_FAILURE TEST_PREFIX "${name}:"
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

set(json nlohmann_json::nlohmann_json)
mazerace_tests(unit/common/base mazerace::base)
mazerace_tests(unit/common/text mazerace::text mazerace::io)
mazerace_tests(unit/common/maze mazerace::sim)
mazerace_tests(unit/common/sim mazerace::replay mazerace::test_modes)
mazerace_tests(unit/common/bots mazerace::bots mazerace::io ${json})
mazerace_tests(unit/common/features mazerace::sim)
mazerace_tests(unit/common/modes/race mazerace::sim)
mazerace_tests(unit/common/modes/expedition mazerace::server_core mazerace::io)
mazerace_tests(unit/common/modes/spelunk mazerace::server_core)
mazerace_tests(unit/common/modes/haunt mazerace::server_core)
mazerace_tests(unit/common/protocol mazerace::protocol mazerace::test_modes)
target_compile_definitions(test-common-protocol PRIVATE
    MAZERACE_PROTOC="${MAZERACE_PROTOC}" MAZERACE_ROOT="${PROJECT_SOURCE_DIR}")
mazerace_tests(unit/common/replay mazerace::server_core)
mazerace_tests(unit/common/io mazerace::io)
mazerace_tests(unit/common/invite mazerace::invite)
mazerace_tests(unit/server/community mazerace::community)
mazerace_tests(unit/server/core mazerace::server_core)
mazerace_tests(unit/server/host mazerace::host)
mazerace_tests(unit/server/router mazerace::router)
mazerace_tests(unit/server/maps mazerace::maps mazerace::bots ${json} PkgConfig::sodium PkgConfig::zstd ZLIB::ZLIB)
mazerace_tests(unit/server/pictures mazerace::pictures)
mazerace_tests(unit/server/viewer mazerace::viewer mazerace::test_looks mazerace::server_core PNG::PNG)
mazerace_tests(unit/server/storage mazerace::postgres SQLiteCpp)
mazerace_tests(unit/server/ops mazerace::ops mazerace::link asio::asio ${json} PkgConfig::httplib ZLIB::ZLIB)
mazerace_tests(unit/client/core mazerace::client_core mazerace::server_core)
mazerace_tests(unit/client/profile mazerace::profile)
mazerace_tests(unit/client/link mazerace::link mazerace::host)

mazerace_tests(scenario mazerace::simulation mazerace::test_modes mazerace::test_looks mazerace::viewer mazerace::storage)
set_target_properties(test-scenario PROPERTIES UNITY_BUILD_BATCH_SIZE 16) # In one piece, it would keep a core waiting.
if(NOT WIN32)
    add_subdirectory(scripts)
    add_subdirectory(system)
endif()
mazerace_tests(unit/common/net mazerace::net ${json})

set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/ReleaseOnly.cmake")

# The tests run neither of these, so a sanitizer would learn nothing from compiling them again.
if(MAZERACE_FUZZ OR NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    if(NOT WIN32)
        add_subdirectory(fuzz)
    endif()
    add_subdirectory(bench)
endif()

if(MAZERACE_DESKTOP)
    add_subdirectory(unit/client/audio)
    foreach(folder IN ITEMS render ui features modes)
        mazerace_tests(unit/client/${folder} mazerace::client_modes)
    endforeach()
    target_link_libraries(test-client-ui PRIVATE mazerace::display PkgConfig::sdl)
    target_compile_definitions(test-client-ui PRIVATE SDL_MAIN_HANDLED)
endif()
