file(GLOB_RECURSE sources CONFIGURE_DEPENDS common/*.cpp)
mazerace_library_of(test_modes "${sources}" PUBLIC mazerace::features)
