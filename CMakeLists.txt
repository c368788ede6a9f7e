cmake_minimum_required(VERSION 3.22)
file(STRINGS version.txt version)
project(Mazerace VERSION ${version} LANGUAGES CXX)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS version.txt)

option(MAZERACE_DESKTOP "Build the desktop client, which needs SFML" ON)
option(MAZERACE_TESTS "Build the tests" ON)
option(MAZERACE_FUZZ "Link the fuzz targets with libFuzzer (needs Clang)" OFF)
option(MAZERACE_WERROR "Treat compiler warnings as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Assets.cmake)

add_subdirectory(proto)
add_subdirectory(common)
add_subdirectory(server)
add_subdirectory(client)

include(cmake/Install.cmake)
if(NOT MAZERACE_LIBRARIES) # scripts/release packs a download.
    include(cmake/Packaging.cmake)
endif()

if(MAZERACE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
