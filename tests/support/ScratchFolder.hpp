// A folder that lasts as long as one test, for the tests that need real files.
#pragma once

#include "common/io/process/System.hpp"

#include <filesystem>

namespace mazerace::test {

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(m_path); }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(m_path, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return m_path / name; }

private:
    std::filesystem::path m_path = std::filesystem::temp_directory_path() / ("mazerace-" + toHex(io::entropy()));
};

} // namespace mazerace::test
