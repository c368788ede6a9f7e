#include "common/io/files/FileSystemExtras.hpp"

#include "common/io/files/FileHandle.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace mazerace::io {
namespace {

tl::unexpected<Error> systemFailure(std::string_view verb, const std::filesystem::path& path, int error) {
    return failure(fmt::format("cannot {} {}: {}", verb, path.string(), std::generic_category().message(error)));
}

} // namespace

std::optional<FileId> fileIdOf(const std::filesystem::path& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 ? std::optional(FileId(status.st_dev, status.st_ino)) : std::nullopt;
}

bool isPresent(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

Result<> giveToOwnerOf(const std::filesystem::path& folder, const std::filesystem::path& path) {
    struct stat status{};
    if (::geteuid() == 0 &&
        (::stat(folder.c_str(), &status) != 0 || ::lchown(path.c_str(), status.st_uid, status.st_gid) != 0)) {
        return systemFailure("change the owner of", path, errno);
    }
    return {};
}

Result<> preallocate(const std::filesystem::path& path, std::uintmax_t bytes) {
    const FileHandle file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    const int error = file.isOpen() ? ::posix_fallocate(file.number(), 0, static_cast<off_t>(bytes)) : errno;
    return error == 0 ? Result<>{} : systemFailure("write", path, error);
}

Result<> overwriteInPlace(const std::filesystem::path& path, std::string_view content) {
    const FileHandle file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    errno = file.isOpen() ? ENOSPC : errno; // A write that is cut short gives no cause.
    if (!file.isOpen() || ::write(file.number(), content.data(), content.size()) != std::ssize(content) ||
        ::ftruncate(file.number(), std::ssize(content)) != 0) {
        return systemFailure("write", path, errno);
    }
    return {};
}

Result<TemporaryFolder> TemporaryFolder::makeIn(const std::filesystem::path& parent) {
    std::string name = (parent / ".mazerace-XXXXXX").string();
    if (::mkdtemp(name.data()) == nullptr) {
        return systemFailure("write in", parent, errno);
    }
    return TemporaryFolder(name);
}

TemporaryFolder::~TemporaryFolder() {
    if (std::error_code ignored; !m_path.empty()) {
        std::filesystem::remove_all(m_path, ignored);
    }
}

} // namespace mazerace::io
