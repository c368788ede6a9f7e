mazerace_library(maps PUBLIC mazerace::maze PRIVATE mazerace::io PNG::PNG PkgConfig::turbojpeg PkgConfig::stb
    nlohmann_json::nlohmann_json PkgConfig::expat PkgConfig::sodium PkgConfig::zstd ZLIB::ZLIB)
