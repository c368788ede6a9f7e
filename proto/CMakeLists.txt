set(generated "${PROJECT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${generated}")

add_library(mazerace_proto STATIC)
add_library(mazerace::proto ALIAS mazerace_proto)
target_include_directories(mazerace_proto SYSTEM PUBLIC "${generated}")
target_link_libraries(mazerace_proto PUBLIC PkgConfig::protobuf)

file(GLOB schemas CONFIGURE_DEPENDS *.proto)
foreach(schema IN LISTS schemas)
    get_filename_component(name "${schema}" NAME_WE)
    add_custom_command(
        OUTPUT "${generated}/proto/${name}.pb.cc" "${generated}/proto/${name}.pb.h"
        COMMAND "${MAZERACE_PROTOC}" "--proto_path=${PROJECT_SOURCE_DIR}" "--cpp_out=${generated}" proto/${name}.proto
        DEPENDS ${schemas}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        VERBATIM)
    target_sources(mazerace_proto PRIVATE "${generated}/proto/${name}.pb.cc")
endforeach()
