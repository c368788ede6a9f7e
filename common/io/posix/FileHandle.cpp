#include "common/io/files/FileHandle.hpp"

#include "common/io/posix/Errors.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace mazerace::io {
namespace {

/// Repeats a read or a write for as long as signals interrupt it.
template <typename Call>
SystemResult<std::size_t> uninterrupted(const Call& call) {
    auto count = call();
    while (count < 0 && errno == EINTR) {
        count = call();
    }
    return count < 0 ? tl::unexpected(lastError()) : SystemResult<std::size_t>(count);
}

} // namespace

SystemResult<FileHandle> FileHandle::open(const std::filesystem::path& path, Mode mode,
                                          std::filesystem::perms permissions) {
    constexpr std::array flags{O_RDONLY, O_WRONLY | O_APPEND, O_WRONLY, O_WRONLY | O_CREAT | O_EXCL, O_RDWR | O_CREAT};
    const int number = ::open(path.c_str(), flags[static_cast<std::size_t>(mode)] | O_CLOEXEC | O_NOCTTY,
                              static_cast<mode_t>(permissions));
    return number < 0 ? tl::unexpected(lastError()) : SystemResult<FileHandle>(number);
}

FileHandle::~FileHandle() {
    if (isOpen()) {
        ::close(m_number);
    }
}

SystemResult<std::size_t> FileHandle::read(std::span<char> into) const {
    return uninterrupted([&] { return ::read(m_number, into.data(), into.size()); });
}

SystemResult<std::size_t> FileHandle::write(std::string_view bytes) const {
    return uninterrupted([&] { return ::write(m_number, bytes.data(), bytes.size()); });
}

std::error_code FileHandle::sync() const {
    return errorUnless(::fsync(m_number) == 0);
}

std::error_code FileHandle::allocate(std::uintmax_t bytes) const {
#ifdef __APPLE__
    fstore_t request{F_ALLOCATEALL, F_PEOFPOSMODE, 0, static_cast<off_t>(bytes) - ::lseek(m_number, 0, SEEK_END)};
    return errorUnless(::fcntl(m_number, F_PREALLOCATE, &request) != -1 &&
                       ::ftruncate(m_number, static_cast<off_t>(bytes)) == 0);
#else
    return {::posix_fallocate(m_number, 0, static_cast<off_t>(bytes)), std::generic_category()};
#endif
}

} // namespace mazerace::io
