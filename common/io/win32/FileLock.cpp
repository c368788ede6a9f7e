#include "common/io/files/FileLock.hpp"

#include "common/io/process/System.hpp"
#include "common/io/win32/Handles.hpp"

#include <fmt/core.h>

namespace mazerace::io {
namespace {

/// The lock is that nobody else may open the file for writing.
Handle openAsOnlyWriter(const std::filesystem::path& path, DWORD flags) {
    return owned(::CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, ownerOnly(),
                               OPEN_ALWAYS, flags, nullptr));
}

} // namespace

Result<std::optional<FileHandle>> tryLock(const std::filesystem::path& path) {
    Handle file = openAsOnlyWriter(path, FILE_ATTRIBUTE_NORMAL);
    if (!file && ::GetLastError() == ERROR_SHARING_VIOLATION) {
        return std::optional<FileHandle>();
    }
    SystemResult<FileHandle> lock = file ? adopt(std::move(file)) : tl::unexpected(lastError());
    if (!lock) {
        return failure(
            fmt::format("cannot lock {}: {} (as {})", path.string(), lock.error().message(), describeUser()));
    }
    return std::optional(std::move(*lock));
}

// A folder cannot be locked, so a file in it stands for it while the lock lasts.
FileHandle lockFolder(const std::filesystem::path& folder) {
    constexpr int mostRefusals = 50; // A file that is being deleted refuses too, but only for a moment.
    for (int refusals = 0; refusals < mostRefusals; ::Sleep(1)) {
        if (Handle file =
                openAsOnlyWriter(folder / ".mazerace-lock", FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE)) {
            return adopt(std::move(file)).value_or(FileHandle());
        }
        refusals = ::GetLastError() == ERROR_SHARING_VIOLATION ? 0 : refusals + 1;
    }
    return FileHandle();
}

} // namespace mazerace::io
