// What each system does with a path in its own way, and std::filesystem not at all.
#pragma once

#include "common/base/Result.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <system_error>

namespace mazerace::io {

/// The device and the inode. No other file gets them while this one is open.
using FileId = std::pair<std::uint64_t, std::uint64_t>;

/// Nothing if there is no such file.
std::optional<FileId> fileIdOf(const std::filesystem::path& path);

/// Who may read a file, and any folders that are made for it.
enum class Access { Shared, OwnerOnly };

/// A private folder is private from its first moment.
std::error_code makeFolder(const std::filesystem::path& path, Access access);

/// Waits until a file or a folder is on the disk.
std::error_code syncPath(const std::filesystem::path& path);

/// Replaces whatever has the name, and waits until the new name is on the disk.
std::error_code renameDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// False for what can only be written to, such as a pipe, /dev/stdout or NUL.
bool isReplaceable(const std::filesystem::path& path);

/// Whether this process may read and write the file. Any locks that it holds on the file stay.
std::error_code checkWritable(const std::filesystem::path& path);

/// So that what root makes in a service's folder is the service's. For any other user it does nothing.
Result<> giveToOwnerOf(const std::filesystem::path& folder, const std::filesystem::path& path);

} // namespace mazerace::io
