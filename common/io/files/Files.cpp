#include "common/io/files/Files.hpp"

#include "common/io/files/FileLock.hpp"
#include "common/io/process/System.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace mazerace::io {
namespace {

namespace fs = std::filesystem;

FileHandle openFile(const fs::path& path, int flags, mode_t mode = 0) {
    return FileHandle(::open(path.c_str(), flags | O_CLOEXEC, mode));
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// Repeats a system call for as long as signals interrupt it.
template <typename Call>
auto uninterrupted(const Call& call) {
    auto result = call();
    while (result < 0 && errno == EINTR) {
        result = call();
    }
    return result;
}

tl::unexpected<Error> cannot(std::string_view verb, const fs::path& path, std::string_view cause) {
    std::string name = path.string();
    std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' '; }, '?');
    return failure(fmt::format("cannot {} {}: {}", verb, name, cause));
}

tl::unexpected<Error> cannot(std::string_view verb, const fs::path& path, std::error_code error) {
    // In a container, the id is what one needs in order to mend the owner of a volume.
    if (error == std::errc::permission_denied) {
        return cannot(verb, path, fmt::format("permission denied for user id {}", ::geteuid()));
    }
    return cannot(verb, path, error.message());
}

fs::path folderOf(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// Unlike std::filesystem::create_directories, this makes a private folder private from its first moment.
std::error_code makeFolders(const fs::path& folder, Access access) {
    fs::path made;
    for (const fs::path& part : folder) {
        made /= part;
        if (::mkdir(made.c_str(), access == Access::OwnerOnly ? 0700 : 0777) != 0 && errno != EEXIST) {
            return lastError();
        }
    }
    return {};
}

std::error_code writeAll(const FileHandle& file, std::string_view content) {
    while (!content.empty()) {
        const auto count = uninterrupted([&] { return ::write(file.number(), content.data(), content.size()); });
        if (count < 0) {
            return lastError();
        }
        content.remove_prefix(static_cast<std::size_t>(count));
    }
    return {};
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

std::error_code writeThrough(const fs::path& path, std::string_view content) {
    const FileHandle file = openFile(path, O_WRONLY | O_APPEND | O_NOCTTY);
    return file.isOpen() ? writeAll(file, content) : lastError();
}

/// The file that a chain of symbolic links ends at, whether or not it exists yet.
fs::path behindLinks(fs::path path) {
    constexpr int maxLinks = 40;
    std::error_code ignored;
    for (int links = 0; links < maxLinks && fs::is_symlink(path, ignored); ++links) {
        path = folderOf(path) / fs::read_symlink(path, ignored);
    }
    return path;
}

std::error_code writeNewFile(const fs::path& path, std::string_view content, mode_t mode) {
    const FileHandle file = openFile(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (!file.isOpen()) {
        return lastError();
    }
    if (const auto error = writeAll(file, content)) {
        return error;
    }
    return ::fsync(file.number()) == 0 ? std::error_code() : lastError();
}

/// A file that its owner has made more private stays so.
mode_t modeFor(const fs::path& path, Access access) {
    const mode_t widest = access == Access::OwnerOnly ? 0600 : 0666;
    struct stat old{};
    return ::stat(path.c_str(), &old) == 0 ? old.st_mode & widest : widest;
}

fs::path temporaryIn(const fs::path& folder) {
    const Digest unique = entropy();
    return folder / fmt::format(".mazerace-{}.tmp", toHex(ByteView(unique).first(8)));
}

std::error_code renameDurably(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    // The new name is a change to the folder, which must also reach the disk to outlast a power cut.
    if (const FileHandle folder = openFile(folderOf(to), O_RDONLY); !error && folder.isOpen()) {
        ::fsync(folder.number());
    }
    return error;
}

/// Only a rename is atomic, and only within one file system: so the new file is written beside the old.
std::error_code replace(const fs::path& path, std::string_view content, Access access) {
    const fs::path folder = folderOf(path);
    if (const auto error = makeFolders(folder, access)) {
        return error;
    }
    const fs::path temporary = temporaryIn(folder);
    std::error_code error = writeNewFile(temporary, content, modeFor(path, access));
    if (!error) {
        error = renameDurably(temporary, path);
    }
    if (error) {
        ::unlink(temporary.c_str());
    }
    return error;
}

} // namespace

Result<std::optional<std::string>> readFileIfPresent(const fs::path& path, std::size_t maxBytes) {
    const FileHandle file = openFile(path, O_RDONLY | O_NOCTTY);
    if (!file.isOpen()) {
        if (errno == ENOENT) {
            return std::nullopt;
        }
        return cannot("read", path, lastError());
    }
    // A pipe has no size to ask for, so count what comes.
    std::string content;
    std::error_code noSize;
    const std::uintmax_t size = fs::file_size(path, noSize);
    content.reserve(size <= maxBytes ? size : 0); // Growing in steps would take twice the memory.
    std::array<char, 16384> chunk{};
    while (content.size() <= maxBytes) {
        const auto count = uninterrupted([&] { return ::read(file.number(), chunk.data(), chunk.size()); });
        if (count < 0) {
            return cannot("read", path, lastError());
        }
        if (count == 0) {
            return content;
        }
        content.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return cannot("read", path, fmt::format("it is larger than the limit of {} bytes", maxBytes));
}

Result<std::string> readFile(const fs::path& path, std::size_t maxBytes) {
    auto content = readFileIfPresent(path, maxBytes);
    if (!content) {
        return failure(content.error().message);
    }
    if (!content->has_value()) {
        return cannot("read", path, std::make_error_code(std::errc::no_such_file_or_directory));
    }
    return std::move(**content);
}

Result<> writeFile(const fs::path& path, std::string_view content, Access access) {
    const auto error = isReplaceable(path) ? replace(behindLinks(path), content, access) : writeThrough(path, content);
    if (error) {
        return cannot("write", path, error);
    }
    return {};
}

Result<fs::path> writeUnderFreeName(const fs::path& path, std::string_view content) {
    constexpr int maxNames = 10'000;
    for (int number = 1; number <= maxNames; ++number) {
        fs::path target = path;
        if (number > 1) {
            target.replace_extension(fmt::format("{}{}", number, path.extension().string()));
        }
        if (const FileHandle claim = openFile(target, O_WRONLY | O_CREAT | O_EXCL, 0666); !claim.isOpen()) {
            if (errno == EEXIST) {
                continue;
            }
            return cannot("write", target, lastError());
        }
        if (const auto error = replace(target, content, Access::Shared)) {
            ::unlink(target.c_str());
            return cannot("write", target, error);
        }
        return target;
    }
    return cannot("write", path, fmt::format("{} files have that name already", maxNames));
}

Result<> appendToFile(const fs::path& path, std::string_view content) {
    if (const auto error = writeThrough(path, content)) {
        return cannot("write", path, error);
    }
    return {};
}

Result<std::string> readOrCreateFile(const fs::path& path, std::size_t maxBytes, std::string_view fresh,
                                     Access access) {
    const auto keepOrFill = [fresh](const std::optional<std::string>& old) { return old.value_or(std::string(fresh)); };
    return updateFile(path, maxBytes, keepOrFill, access);
}

Result<std::string> updateFile(const fs::path& path, std::size_t maxBytes, const Edit& edit, Access access) {
    if (const auto error = makeFolders(folderOf(path), access)) {
        return cannot("write", path, error);
    }
    // The lock is on the folder, since the file may not exist and is about to be replaced. On a file system
    // without locks, each write is still whole.
    const FileHandle lock = lockFolder(folderOf(path));

    const auto old = readFileIfPresent(path, maxBytes);
    if (!old) {
        return failure(old.error().message);
    }
    auto content = edit(*old);
    if (!content || *old == *content) {
        return content;
    }
    if (content->size() > maxBytes) {
        return cannot("write", path, fmt::format("it would be larger than the limit of {} bytes", maxBytes));
    }
    if (const auto written = writeFile(path, *content, access); !written) {
        return failure(written.error().message);
    }
    return content;
}

Result<fs::path> setAside(const fs::path& path, std::string_view label) {
    constexpr int maxNames = 1000;
    for (int number = 1; number <= maxNames; ++number) {
        fs::path target = fmt::format("{}.{}{}", path.string(), label, number > 1 ? fmt::format("-{}", number) : "");
        // A rename replaces whatever has the name, so first claim it with an empty file.
        if (const FileHandle claim = openFile(target, O_WRONLY | O_CREAT | O_EXCL, 0600); !claim.isOpen()) {
            if (errno == EEXIST) {
                continue;
            }
            return cannot("move", path, lastError());
        }
        std::error_code error;
        fs::rename(path, target, error);
        if (error) {
            ::unlink(target.c_str());
            return cannot("move", path, error);
        }
        return target;
    }
    return cannot("move", path, fmt::format("{} have been set aside already", maxNames));
}

Result<> requireWritableFolder(const fs::path& folder) {
    std::error_code error = makeFolders(folder, Access::OwnerOnly);
    if (!error) {
        const fs::path probe = temporaryIn(folder);
        error = openFile(probe, O_WRONLY | O_CREAT | O_EXCL, 0600).isOpen() ? std::error_code() : lastError();
        ::unlink(probe.c_str());
    }
    if (error && error != std::errc::no_space_on_device) {
        return cannot("write in", folder, fmt::format("{} (as user id {})", error.message(), ::geteuid()));
    }
    return {};
}

Result<> requireWritableFile(const fs::path& path) {
    // Not by opening it: closing any descriptor would drop the locks that SQLite holds on the file.
    if (::faccessat(AT_FDCWD, path.c_str(), R_OK | W_OK, AT_EACCESS) != 0) {
        return cannot("write", path, lastError());
    }
    return {};
}

Result<> moveIntoPlace(const fs::path& finished, const fs::path& path) {
    const FileHandle file = openFile(finished, O_RDONLY);
    const std::error_code error =
        file.isOpen() && ::fsync(file.number()) == 0 ? renameDurably(finished, path) : lastError();
    if (error) {
        return cannot("write", path, error);
    }
    return {};
}

} // namespace mazerace::io
