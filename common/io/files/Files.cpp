#include "common/io/files/Files.hpp"

#include "common/io/files/FileLock.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <system_error>

namespace mazerace::io {
namespace {

namespace fs = std::filesystem;

using Mode = FileHandle::Mode;

tl::unexpected<Error> cannot(std::string_view verb, const fs::path& path, std::string_view cause) {
    std::string name = path.string();
    std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' '; }, '?');
    return failure(fmt::format("cannot {} {}: {}", verb, name, cause));
}

tl::unexpected<Error> cannot(std::string_view verb, const fs::path& path, std::error_code error) {
    if (error == std::errc::permission_denied) {
        return cannot(verb, path, "permission denied for " + describeUser());
    }
    return cannot(verb, path, error.message());
}

fs::path folderOf(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

std::error_code makeFolders(const fs::path& folder, Access access) {
    fs::path made = folder.root_path();
    for (const fs::path& part : folder.relative_path()) {
        if (const auto error = makeFolder(made /= part, access); error && error != std::errc::file_exists) {
            return error;
        }
    }
    return {};
}

std::error_code writeAll(const SystemResult<FileHandle>& file, std::string_view content) {
    while (file && !content.empty()) {
        const auto count = file->write(content);
        if (!count) {
            return count.error();
        }
        content.remove_prefix(*count);
    }
    return file ? std::error_code() : file.error();
}

std::error_code writeThrough(const fs::path& path, std::string_view content) {
    return writeAll(FileHandle::open(path, Mode::Append), content);
}

/// Makes an empty file, unless anything has the name.
std::error_code claimName(const fs::path& path, fs::perms permissions = ownerReadsAndWrites) {
    const auto file = FileHandle::open(path, Mode::CreateNew, permissions);
    return file ? std::error_code() : file.error();
}

void discard(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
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

std::error_code writeNewFile(const fs::path& path, std::string_view content, fs::perms permissions) {
    const auto file = FileHandle::open(path, Mode::CreateNew, permissions);
    const std::error_code error = writeAll(file, content);
    return error ? error : file->sync();
}

/// A file that its owner has made more private stays so.
fs::perms permissionsFor(const fs::path& path, Access access) {
    std::error_code missing; // Then they are `unknown`, which has every bit.
    return fs::status(path, missing).permissions() &
           (access == Access::OwnerOnly ? ownerReadsAndWrites : allReadAndWrite);
}

fs::path temporaryIn(const fs::path& folder) {
    const Digest unique = entropy();
    return folder / fmt::format(".mazerace-{}.tmp", toHex(ByteView(unique).first(8)));
}

/// Only a rename is atomic, and only within one file system: so the new file is written beside the old.
std::error_code replace(const fs::path& path, std::string_view content, Access access) {
    const fs::path folder = folderOf(path);
    if (const auto error = makeFolders(folder, access)) {
        return error;
    }
    const fs::path temporary = temporaryIn(folder);
    std::error_code error = writeNewFile(temporary, content, permissionsFor(path, access));
    if (!error) {
        error = renameDurably(temporary, path);
    }
    if (error) {
        discard(temporary);
    }
    return error;
}

} // namespace

Result<std::optional<std::string>> readFileIfPresent(const fs::path& path, std::size_t maxBytes) {
    const auto file = FileHandle::open(path, Mode::Read);
    if (!file) {
        if (file.error() == std::errc::no_such_file_or_directory) {
            return std::nullopt;
        }
        return cannot("read", path, file.error());
    }
    // A pipe has no size to ask for, so count what comes.
    std::string content;
    std::error_code noSize;
    const std::uintmax_t size = fs::file_size(path, noSize);
    content.reserve(size <= maxBytes ? size : 0); // Growing in steps would take twice the memory.
    std::array<char, 16384> chunk{};
    while (content.size() <= maxBytes) {
        const auto count = file->read(chunk);
        if (!count) {
            return cannot("read", path, count.error());
        }
        if (*count == 0) {
            return content;
        }
        content.append(chunk.data(), *count);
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
        if (const auto error = claimName(target, allReadAndWrite)) {
            if (error == std::errc::file_exists) {
                continue;
            }
            return cannot("write", target, error);
        }
        if (const auto error = replace(target, content, Access::Shared)) {
            discard(target);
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
        if (const auto error = claimName(target)) {
            if (error == std::errc::file_exists) {
                continue;
            }
            return cannot("move", path, error);
        }
        if (const auto error = renameDurably(path, target)) {
            discard(target);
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
        error = claimName(probe);
        discard(probe);
    }
    if (error && error != std::errc::no_space_on_device) {
        return cannot("write in", folder, fmt::format("{} (as {})", error.message(), describeUser()));
    }
    return {};
}

Result<> requireWritableFile(const fs::path& path) {
    if (const auto error = checkWritable(path)) {
        return cannot("write", path, error);
    }
    return {};
}

Result<> moveIntoPlace(const fs::path& finished, const fs::path& path) {
    std::error_code error = syncPath(finished);
    if (!error) {
        error = renameDurably(finished, path);
    }
    if (error) {
        return cannot("write", path, error);
    }
    return {};
}

} // namespace mazerace::io
