// Whole files, read up to a limit and written all or nothing: neither a crash nor a second process ever leaves
// half of one. An error is one line that names the path and the cause.
#pragma once

#include "common/base/Result.hpp"
#include "common/io/files/FileCalls.hpp"

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace mazerace::io {

/// A file of more than `maxBytes` is an error.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Like readFile, but a missing file is no error.
Result<std::optional<std::string>> readFileIfPresent(const std::filesystem::path& path, std::size_t maxBytes);

/// Replaces the file in one step, making its folders if need be. A symbolic link is followed and kept.
/// What cannot be replaced, such as a pipe or /dev/stdout, is written to directly.
Result<> writeFile(const std::filesystem::path& path, std::string_view content, Access access = Access::Shared);

/// Never replaces a file: if NAME.EXTENSION is taken it writes NAME.2.EXTENSION, and so on. Gives the path.
Result<std::filesystem::path> writeUnderFreeName(const std::filesystem::path& path, std::string_view content);

/// Adds to the end of a file that exists. Unlike the rest, this can leave a part behind, and syncs nothing.
Result<> appendToFile(const std::filesystem::path& path, std::string_view content);

/// Reads the file, first filling it with `fresh` if it is missing. Processes that race all get the same content.
Result<std::string> readOrCreateFile(const std::filesystem::path& path, std::size_t maxBytes, std::string_view fresh,
                                     Access access);

/// Makes a file's new content from its old, which is absent if the file is.
using Edit = std::function<Result<std::string>(const std::optional<std::string>& old)>;

/// Reads, edits and writes while other updates in the same folder wait, so that none is lost. Gives the new content.
/// If the edit fails or outgrows `maxBytes`, the file stays as it was.
Result<std::string> updateFile(const std::filesystem::path& path, std::size_t maxBytes, const Edit& edit,
                               Access access = Access::Shared);

/// Renames the file to NAME.LABEL, or to NAME.LABEL-2 and so on if that is taken, and gives the new path.
Result<std::filesystem::path> setAside(const std::filesystem::path& path, std::string_view label);

/// Makes the folder if need be, and proves that a file can be made in it. An error also names this process's user id,
/// which in a container is the usual cause. A disk that is merely full is no error here.
Result<> requireWritableFolder(const std::filesystem::path& folder);
Result<> requireWritableFile(const std::filesystem::path& path);

/// Puts a finished file or folder on the disk, and then gives it its name in the same folder.
Result<> moveIntoPlace(const std::filesystem::path& finished, const std::filesystem::path& path);

} // namespace mazerace::io
