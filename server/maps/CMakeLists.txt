mazerace_library(maps PUBLIC mazerace::maze PRIVATE mazerace::io PNG::PNG
    nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::sodium PkgConfig::zstd ZLIB::ZLIB)
