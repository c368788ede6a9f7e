# Language level, warnings, sanitizers and the compiler cache.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32) # Most of a file's time goes on templates that its neighbours also use.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

# GCC spends a fifth of its time collecting its own garbage. Whoever builds the tests can spare the memory instead.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND MAZERACE_TESTS)
    add_compile_options(--param=ggc-min-heapsize=524288)
endif()

if(WIN32)
    enable_language(RC)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOGDI) # Windows 10, with few of its macros.
    add_link_options(-Wl,--stack,8388608) # As much as Linux gives a thread.
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    set(sanitizers -fsanitize=address,undefined,vptr -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -g1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()
if(MAZERACE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
    set(MAZERACE_UNTRACED -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
endif()

set(MAZERACE_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    -Wno-missing-field-initializers) # Members have defaults, so that an initialiser may name only some.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    list(APPEND MAZERACE_WARNINGS -Wno-restrict) # GCC bug 105651: false alarms inside std::string.
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND MAZERACE_WARNINGS -Wno-dangling-reference) # It suspects any function that takes a temporary.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    list(APPEND MAZERACE_WARNINGS -Wno-subobject-linkage) # It takes an included source file for a header.
endif()
if(MAZERACE_WERROR)
    list(APPEND MAZERACE_WARNINGS -Werror)
endif()
