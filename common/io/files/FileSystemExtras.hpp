// What std::filesystem lacks: which file a path leads to, owners, room that is really taken, and temporary folders.
#pragma once

#include "common/base/Result.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace mazerace::io {

/// The device and the inode. No other file gets them while this one is open.
using FileId = std::pair<std::uint64_t, std::uint64_t>;

/// Nothing if there is no such file.
std::optional<FileId> fileIdOf(const std::filesystem::path& path);

/// Whether anything has that name, even a broken link.
bool isPresent(const std::filesystem::path& path);

/// So that what root makes in a service's folder is the service's. For any other user it does nothing.
Result<> giveToOwnerOf(const std::filesystem::path& folder, const std::filesystem::path& path);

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
