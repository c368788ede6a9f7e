mazerace_library(render PUBLIC mazerace::look mazerace::text mazerace::sfml)

# Light is worked out for each pixel in each frame, in loops that GCC vectorises only with both of these.
target_compile_options(mazerace_render PRIVATE $<$<CONFIG:Release>:-O3> -fno-trapping-math)
