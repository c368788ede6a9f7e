#include "server/storage/DiskReserve.hpp"

#include "common/io/files/FileLock.hpp"
#include "common/io/files/FileSystemExtras.hpp"
#include "common/io/files/Files.hpp"

namespace mazerace::storage {
namespace {

constexpr auto reserveFileName = "reserve";

std::uintmax_t reservedIn(const std::filesystem::path& folder) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(folder / reserveFileName, error);
    return error ? 0 : bytes;
}

std::uintmax_t availableIn(const std::filesystem::path& folder) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::space(folder, error).available;
    return error ? 0 : bytes;
}

} // namespace

void keepReserve(const std::filesystem::path& folder) {
    const std::uintmax_t held = reservedIn(folder);
    if (const std::uintmax_t goal = std::min(reserveBytes, (held + availableIn(folder)) / 2); goal > held) {
        const io::FileHandle lock = io::lockFolder(folder);
        static_cast<void>(io::preallocate(folder / reserveFileName, goal)); // The next save tries again.
    }
}

bool releaseSomeReserve(const std::filesystem::path& folder) {
    constexpr std::uintmax_t bytesToOpen = std::uintmax_t{128} << 10U;
    const io::FileHandle lock = io::lockFolder(folder);
    const std::uintmax_t held = reservedIn(folder);
    if (held == 0 || availableIn(folder) >= bytesToOpen) {
        return false;
    }
    std::error_code error;
    std::filesystem::resize_file(folder / reserveFileName, held - std::min(held, bytesToOpen), error);
    return !error;
}

Result<> writeUsingReserve(const std::filesystem::path& file, std::string_view content) {
    const auto write = [&] { return io::writeFile(file, content, io::Access::OwnerOnly); };
    const std::filesystem::path folder = file.parent_path();
    Result<> written = write();
    if (!written && reservedIn(folder) > 0) {
        const io::FileHandle lock = io::lockFolder(folder);
        const std::filesystem::path reserve = folder / reserveFileName;
        written = io::overwriteInPlace(reserve, content).and_then([&] { return io::moveIntoPlace(reserve, file); });
        // A file system that copies on write needs the blocks to be free.
        if (std::error_code ignored; !written && std::filesystem::remove(reserve, ignored)) {
            written = write();
        }
    }
    keepReserve(folder);
    return written;
}

bool isDiskFull(const Error& error) {
    return error.message.ends_with("disk is full") ||
           error.message.ends_with(std::make_error_code(std::errc::no_space_on_device).message());
}

} // namespace mazerace::storage
