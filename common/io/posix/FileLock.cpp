#include "common/io/files/FileLock.hpp"

#include "common/io/process/System.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>

namespace mazerace::io {

Result<std::optional<FileHandle>> tryLock(const std::filesystem::path& path) {
    FileHandle file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (file.isOpen() && ::flock(file.number(), LOCK_EX | LOCK_NB) == 0) {
        return std::optional(std::move(file));
    }
    if (errno == EWOULDBLOCK) {
        return std::optional<FileHandle>();
    }
    const std::string cause = std::generic_category().message(errno);
    return failure(fmt::format("cannot lock {}: {} (as {})", path.string(), cause, describeUser()));
}

FileHandle lockFolder(const std::filesystem::path& folder) {
    FileHandle handle(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    while (::flock(handle.number(), LOCK_EX) != 0 && errno == EINTR) {
    }
    return handle;
}

} // namespace mazerace::io
