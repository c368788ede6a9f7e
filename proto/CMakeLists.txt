set(generated "${PROJECT_BINARY_DIR}/generated")
file(MAKE_DIRECTORY "${generated}")
add_custom_command(
    OUTPUT "${generated}/proto/wire.pb.cc" "${generated}/proto/wire.pb.h"
    COMMAND protobuf::protoc "--proto_path=${PROJECT_SOURCE_DIR}" "--cpp_out=${generated}" proto/wire.proto
    DEPENDS wire.proto
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)

add_library(mazerace_proto STATIC "${generated}/proto/wire.pb.cc")
add_library(mazerace::proto ALIAS mazerace_proto)
target_include_directories(mazerace_proto SYSTEM PUBLIC "${generated}")
target_link_libraries(mazerace_proto PUBLIC protobuf::libprotobuf-lite)
