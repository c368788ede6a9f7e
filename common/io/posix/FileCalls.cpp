#include "common/io/files/FileCalls.hpp"

#include "common/io/files/FileHandle.hpp"
#include "common/io/posix/Errors.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <tuple>

namespace mazerace::io {

namespace fs = std::filesystem;

std::optional<FileId> fileIdOf(const fs::path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? std::optional(FileId(status.st_dev, status.st_ino)) : std::nullopt;
}

std::error_code makeFolder(const fs::path& path, Access access) {
    return errorUnless(::mkdir(path.c_str(), access == Access::OwnerOnly ? 0700 : 0777) == 0);
}

std::error_code syncPath(const fs::path& path) {
    const auto file = FileHandle::open(path, FileHandle::Mode::Read);
    return file ? file->sync() : file.error();
}

std::error_code renameDurably(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    // The new name is a change to the folder, which must also reach the disk to outlast a power cut.
    if (!error) {
        std::ignore = syncPath(to.parent_path() / ".");
    }
    return error;
}

bool isReplaceable(const fs::path& path) {
    std::error_code ignored;
    // When the shell redirects it, /dev/stdout leads to a regular file; but the shell holds that very file open.
    const bool inSystemFolder = path.native().starts_with("/dev/") || path.native().starts_with("/proc/");
    if (inSystemFolder && fs::is_symlink(path, ignored)) {
        return false;
    }
    const fs::file_status status = fs::status(path, ignored);
    return !fs::exists(status) || fs::is_regular_file(status);
}

// Not by opening it: closing any descriptor would drop the locks that SQLite holds on the file.
std::error_code checkWritable(const fs::path& path) {
    return errorUnless(::faccessat(AT_FDCWD, path.c_str(), R_OK | W_OK, AT_EACCESS) == 0);
}

Result<> giveToOwnerOf(const fs::path& folder, const fs::path& path) {
    struct stat status{};
    if (::geteuid() == 0 &&
        (::stat(folder.c_str(), &status) != 0 || ::lchown(path.c_str(), status.st_uid, status.st_gid) != 0)) {
        return failure(fmt::format("cannot change the owner of {}: {}", path.string(), lastError().message()));
    }
    return {};
}

} // namespace mazerace::io
