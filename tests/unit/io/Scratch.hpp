// A folder that lasts as long as one test, for the tests that need real files.
#pragma once

#include "common/io/System.hpp"

#include <filesystem>

namespace mazerace::test {

class Scratch {
public:
    Scratch() { std::filesystem::create_directory(m_path); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(m_path, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return m_path / name; }

private:
    std::filesystem::path m_path = std::filesystem::temp_directory_path() / ("mazerace-" + toHex(io::entropy()));
};

} // namespace mazerace::test
