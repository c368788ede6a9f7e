mazerace_library(look PUBLIC mazerace::client_core PRIVATE PNG::PNG)

# Shadows are cast for each pixel in each frame, in loops that GCC vectorises only with both of these.
target_compile_options(mazerace_look PRIVATE $<$<CONFIG:Release>:-O3> -fno-trapping-math)
