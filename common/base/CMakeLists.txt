mazerace_library(base PUBLIC tl::expected fmt::fmt PRIVATE PkgConfig::sodium PkgConfig::icu)
set_source_files_properties(Version.cpp PROPERTIES COMPILE_DEFINITIONS MAZERACE_VERSION="${PROJECT_VERSION}")
