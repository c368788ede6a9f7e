mazerace_library(base PUBLIC tl::expected fmt::fmt PRIVATE PkgConfig::sodium PkgConfig::icu PkgConfig::rapidjson)
# RapidJSON 1.1.0 adds to a null pointer to learn that its empty buffer must grow.
set_source_files_properties(JsonWriter.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Sanitize>:-fno-sanitize=pointer-overflow>)
set_source_files_properties(Version.cpp PROPERTIES COMPILE_DEFINITIONS MAZERACE_VERSION="${PROJECT_VERSION}")
