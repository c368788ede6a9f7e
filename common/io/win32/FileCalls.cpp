#include "common/io/files/FileCalls.hpp"

#include "common/io/win32/Handles.hpp"

namespace mazerace::io {
namespace {

/// With no access asked for, it opens whatever else has the file open, and a folder too.
Handle openToAskAbout(const std::filesystem::path& path) {
    return owned(::CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                               OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

} // namespace

std::optional<FileId> fileIdOf(const std::filesystem::path& path) {
    BY_HANDLE_FILE_INFORMATION file{};
    if (::GetFileInformationByHandle(openToAskAbout(path).get(), &file) == 0) {
        return std::nullopt;
    }
    return FileId(file.dwVolumeSerialNumber, (std::uint64_t{file.nFileIndexHigh} << 32U) | file.nFileIndexLow);
}

// It asks first, since making a folder that exists is "access denied" where one could not be made, as at a share's
// root.
std::error_code makeFolder(const std::filesystem::path& path, Access access) {
    if (::GetFileAttributesW(path.c_str()) != INVALID_FILE_ATTRIBUTES) {
        return std::make_error_code(std::errc::file_exists);
    }
    return errorUnless(::CreateDirectoryW(path.c_str(), access == Access::OwnerOnly ? ownerOnly() : nullptr));
}

// What a folder holds is in the file system's journal.
std::error_code syncPath(const std::filesystem::path& path) {
    const auto file = FileHandle::open(path, FileHandle::Mode::Overwrite);
    if (!file) {
        return file.error() == std::errc::is_a_directory ? std::error_code() : file.error();
    }
    return file->sync();
}

// Windows replaces no file that is open, and a virus scanner or the search index opens each new one for a moment.
std::error_code renameDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr int mostTries = 100;
    for (int tries = 1;
         ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0; ++tries) {
        if (const DWORD error = ::GetLastError();
            tries == mostTries || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) {
            return lastError();
        }
        ::Sleep(10);
    }
    return {};
}

bool isReplaceable(const std::filesystem::path& path) {
    std::error_code ignored;
    const bool isDevice = std::filesystem::absolute(path, ignored).native().starts_with(LR"(\\.\)");
    return !isDevice && !std::filesystem::is_directory(path, ignored);
}

// Here a lock belongs to the handle that took it.
std::error_code checkWritable(const std::filesystem::path& path) {
    const auto file = FileHandle::open(path, FileHandle::Mode::Overwrite);
    return file ? std::error_code() : file.error();
}

// A new file inherits its folder's permissions.
Result<> giveToOwnerOf(const std::filesystem::path& /*folder*/, const std::filesystem::path& /*path*/) {
    return {};
}

} // namespace mazerace::io
