# A folder is one target, made of every source file in it. Of posix/ and win32/, only this system's counts.

function(mazerace_folder_sources variable)
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${ARGN}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.cpp")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "(^|/)posix/")
    else()
        list(FILTER sources EXCLUDE REGEX "(^|/)win32/")
    endif()
    cmake_path(APPEND folder "")
    list(TRANSFORM sources PREPEND "${folder}")
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# The icon, version and manifest of a Windows program. The description is its name in the Task Manager and the firewall.
function(mazerace_add_resources target)
    if(WIN32)
        string(REPLACE "-" " " description "${target}")
        string(REPLACE "mazerace" "Mazerace" description "${description}")
        configure_file("${PROJECT_SOURCE_DIR}/cmake/packaging/windows/program.rc.in" ${target}.rc @ONLY)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
    endif()
endfunction()

# The folders in which matches, and so the tests, spend their time. Optimising the rest under the sanitizers would take
# longer than it saves.
set(MAZERACE_BUSY_FOLDERS base maze sim bots features modes protocol net maps)

function(mazerace_use_house_rules target)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_compile_options(${target} PRIVATE ${MAZERACE_WARNINGS})
endfunction()

# mazerace_library_of(NAME SOURCES [PUBLIC links...] [PRIVATE links...]) makes mazerace::NAME. Modes.cpp and
# ModeLooks.cpp register modes, and nothing refers to them. So each is linked as an object: from a library, the linker
# would leave it out.
function(mazerace_library_of name sources)
    set(list ${sources})
    list(FILTER list INCLUDE REGEX "/Mode(s|Looks).cpp$")
    list(FILTER sources EXCLUDE REGEX "/Mode(s|Looks).cpp$")
    add_library(mazerace_${name} STATIC ${sources})
    add_library(mazerace::${name} ALIAS mazerace_${name})
    mazerace_use_house_rules(mazerace_${name})
    target_link_libraries(mazerace_${name} ${ARGN})
    if(name IN_LIST MAZERACE_BUSY_FOLDERS OR MAZERACE_FUZZ)
        target_compile_options(mazerace_${name} PRIVATE $<$<CONFIG:Sanitize>:-O2>)
    endif()
    if(MAZERACE_FUZZ AND NOT name MATCHES "^(net|maps|invite|io|cli)$")
        # Only those compare a fuzzer's own bytes. Reporting the others' comparisons would take most of its time.
        target_compile_options(mazerace_${name} PRIVATE ${MAZERACE_UNTRACED})
    endif()
    if(name IN_LIST MAZERACE_BUSY_FOLDERS AND CMAKE_BUILD_TYPE STREQUAL "Sanitize" AND NOT MAZERACE_FUZZ)
        # The linker keeps the first copy of each inline function, so the optimised ones go before all others.
        target_link_options(mazerace_${name} INTERFACE
            "LINKER:--whole-archive,$<TARGET_FILE:mazerace_${name}>,--no-whole-archive")
    endif()
    if(list)
        add_library(mazerace_${name}_list OBJECT ${list})
        mazerace_use_house_rules(mazerace_${name}_list)
        target_link_libraries(mazerace_${name}_list ${ARGN})
        target_link_libraries(mazerace_${name} INTERFACE $<TARGET_OBJECTS:mazerace_${name}_list>)
    endif()
endfunction()

# mazerace_library(NAME [PUBLIC links...] [PRIVATE links...]) makes it of the current folder.
function(mazerace_library name)
    mazerace_folder_sources(sources)
    mazerace_library_of(${name} "${sources}" ${ARGN})
endfunction()

# mazerace_program(NAME links...) makes bin/NAME, with the modes.
function(mazerace_program name)
    mazerace_folder_sources(sources)
    add_executable(${name} ${sources})
    mazerace_use_house_rules(${name})
    mazerace_add_resources(${name})
    target_link_libraries(${name} PRIVATE mazerace::modes ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()
