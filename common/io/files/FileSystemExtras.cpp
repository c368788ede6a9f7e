#include "common/io/files/FileSystemExtras.hpp"

#include "common/io/files/FileHandle.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

namespace mazerace::io {
namespace {

tl::unexpected<Error> systemFailure(std::string_view verb, const std::filesystem::path& path, std::error_code error) {
    return failure(fmt::format("cannot {} {}: {}", verb, path.string(), error.message()));
}

} // namespace

bool isPresent(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

Result<> preallocate(const std::filesystem::path& path, std::uintmax_t bytes) {
    const auto file = FileHandle::open(path, FileHandle::Mode::OpenOrCreate);
    const std::error_code error = file ? file->allocate(bytes) : file.error();
    return error ? systemFailure("write", path, error) : Result<>{};
}

Result<> overwriteInPlace(const std::filesystem::path& path, std::string_view content) {
    const auto count = FileHandle::open(path, FileHandle::Mode::Overwrite).and_then([&](const FileHandle& file) {
        return file.write(content);
    });
    // A write that is cut short gives no cause.
    std::error_code error = count ? std::make_error_code(std::errc::no_space_on_device) : count.error();
    if (count == content.size()) {
        std::filesystem::resize_file(path, content.size(), error);
    }
    return error ? systemFailure("write", path, error) : Result<>{};
}

Result<TemporaryFolder> TemporaryFolder::makeIn(const std::filesystem::path& parent) {
    const Digest unique = entropy();
    const std::filesystem::path path = parent / (".mazerace-" + toHex(ByteView(unique).first(8)));
    if (const auto error = makeFolder(path, Access::OwnerOnly)) {
        return systemFailure("write in", parent, error);
    }
    return TemporaryFolder(path);
}

TemporaryFolder::~TemporaryFolder() {
    if (std::error_code ignored; !m_path.empty()) {
        std::filesystem::remove_all(m_path, ignored);
    }
}

} // namespace mazerace::io
