# For the Windows download: MinGW, with the libraries that scripts/libraries built and no others.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GCC would keep values in the registers that its own copy of an inline function spares, though the linker may take
# another file's copy.
set(CMAKE_CXX_FLAGS_INIT -fno-ipa-ra)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT -static)

get_filename_component(MAZERACE_LIBRARIES "${CMAKE_CURRENT_LIST_DIR}/../../build/libraries/windows" ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH "${MAZERACE_LIBRARIES}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${MAZERACE_LIBRARIES}/lib/pkgconfig")
set(PKG_CONFIG_ARGN --static)
set(SFML_STATIC_LIBRARIES ON)
