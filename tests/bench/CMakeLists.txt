# Each folder is one program, tests/measure-FOLDER.
foreach(folder IN ITEMS fairness hashes netcode replays)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(measure-${folder} ${sources})
    mazerace_use_house_rules(measure-${folder})
    target_link_libraries(measure-${folder} PRIVATE mazerace::simulation)
    set_target_properties(measure-${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endforeach()
