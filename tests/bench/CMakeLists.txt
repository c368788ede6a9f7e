# Each folder is one program, tests/measure-FOLDER.
foreach(folder IN ITEMS costs fairness hashes netcode parts replays)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(measure-${folder} ${sources})
    mazerace_use_house_rules(measure-${folder})
    target_link_libraries(measure-${folder} PRIVATE mazerace::simulation mazerace::modes)
    set_target_properties(measure-${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endforeach()

find_package(benchmark REQUIRED)
target_link_libraries(measure-parts PRIVATE benchmark::benchmark_main)
add_test(NAME "bench: every case runs" COMMAND measure-parts --benchmark_min_time=0.000001)
set_tests_properties("bench: every case runs" PROPERTIES PROCESSORS ${MAZERACE_SLOTS_PER_CORE})
