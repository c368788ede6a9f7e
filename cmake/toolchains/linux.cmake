# For the Linux download: the libraries that scripts/libraries built come before the system's.

# The C++ library is linked in and hidden, so that a graphics driver still gets the system's newer one.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL -Wl,--as-needed")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT}")

get_filename_component(MAZERACE_LIBRARIES "${CMAKE_CURRENT_LIST_DIR}/../../build/libraries/linux" ABSOLUTE)
set(CMAKE_PREFIX_PATH "${MAZERACE_LIBRARIES}")
set(PKG_CONFIG_ARGN --static)
set(SFML_STATIC_LIBRARIES ON)
