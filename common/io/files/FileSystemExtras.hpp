// What std::filesystem lacks: room that is really taken, and temporary folders.
#pragma once

#include "common/base/Result.hpp"
#include "common/io/files/FileCalls.hpp"

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <utility>

namespace mazerace::io {

/// Whether anything has that name, even a broken link.
bool isPresent(const std::filesystem::path& path);

/// Makes or lengthens a private file, with blocks that nobody else can then take.
Result<> preallocate(const std::filesystem::path& path, std::uintmax_t bytes);

/// Gives a file new content in the blocks that it has, which works on a full disk. It is not atomic.
Result<> overwriteInPlace(const std::filesystem::path& path, std::string_view content);

/// A private folder, which goes with all that is in it.
class TemporaryFolder {
public:
    static Result<TemporaryFolder> makeIn(const std::filesystem::path& parent);
    TemporaryFolder(TemporaryFolder&& other) noexcept : m_path(std::exchange(other.m_path, {})) {}
    TemporaryFolder& operator=(TemporaryFolder&&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return m_path; }

private:
    explicit TemporaryFolder(std::filesystem::path path) : m_path(std::move(path)) {}

    std::filesystem::path m_path;
};

} // namespace mazerace::io
