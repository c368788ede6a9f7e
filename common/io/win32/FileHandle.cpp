#include "common/io/files/FileHandle.hpp"

#include "common/io/win32/Handles.hpp"

#include <io.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace mazerace::io {
namespace {

HANDLE handleOf(const FileHandle& file) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(file.number())); // NOLINT(performance-no-int-to-ptr)
}

DWORD oneCallsWorth(std::size_t bytes) {
    return static_cast<DWORD>(std::min<std::size_t>(bytes, 1U << 24U));
}

} // namespace

SystemResult<FileHandle> FileHandle::open(const std::filesystem::path& path, Mode mode,
                                          std::filesystem::perms permissions) {
    constexpr std::array<std::pair<DWORD, DWORD>, 5> ways{
        {{GENERIC_READ, OPEN_EXISTING},
         {FILE_GENERIC_WRITE & ~DWORD{FILE_WRITE_DATA}, OPEN_EXISTING},
         {GENERIC_WRITE, OPEN_EXISTING},
         {GENERIC_WRITE, CREATE_NEW},
         {GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS}}};
    const auto [access, creation] = ways[static_cast<std::size_t>(mode)];
    const bool isPrivate = (permissions & ~std::filesystem::perms::owner_all) == std::filesystem::perms::none;
    // Shared in every way, so that as elsewhere an open file can be renamed or removed.
    HANDLE file = ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                isPrivate ? ownerOnly() : nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        const std::error_code error = lastError();
        std::error_code ignored; // Windows calls a folder's refusal "access denied".
        const std::errc folder = mode == Mode::CreateNew ? std::errc::file_exists : std::errc::is_a_directory;
        return tl::unexpected(std::filesystem::is_directory(path, ignored) ? std::make_error_code(folder) : error);
    }
    return adopt(owned(file));
}

SystemResult<FileHandle> adopt(Handle file) {
    FileHandle adopted(::_open_osfhandle(reinterpret_cast<std::intptr_t>(file.get()), 0));
    if (!adopted.isOpen()) {
        return tl::unexpected(std::make_error_code(std::errc::too_many_files_open));
    }
    std::ignore = file.release();
    return adopted;
}

FileHandle::~FileHandle() {
    if (isOpen()) {
        ::_close(m_number);
    }
}

SystemResult<std::size_t> FileHandle::read(std::span<char> into) const {
    DWORD count = 0;
    const bool worked = ::ReadFile(handleOf(*this), into.data(), oneCallsWorth(into.size()), &count, nullptr) != 0 ||
                        ::GetLastError() == ERROR_BROKEN_PIPE; // Which is how a pipe ends.
    return worked ? SystemResult<std::size_t>(count) : tl::unexpected(lastError());
}

SystemResult<std::size_t> FileHandle::write(std::string_view bytes) const {
    DWORD count = 0;
    const bool worked = ::WriteFile(handleOf(*this), bytes.data(), oneCallsWorth(bytes.size()), &count, nullptr) != 0;
    return worked ? SystemResult<std::size_t>(count) : tl::unexpected(lastError());
}

std::error_code FileHandle::sync() const {
    return errorUnless(::FlushFileBuffers(handleOf(*this)));
}

// A file that is not marked as sparse has blocks for all of its length.
std::error_code FileHandle::allocate(std::uintmax_t bytes) const {
    FILE_END_OF_FILE_INFO end{};
    ::GetFileSizeEx(handleOf(*this), &end.EndOfFile);
    end.EndOfFile.QuadPart = std::max(end.EndOfFile.QuadPart, static_cast<LONGLONG>(bytes));
    return errorUnless(::SetFileInformationByHandle(handleOf(*this), FileEndOfFileInfo, &end, sizeof end));
}

} // namespace mazerace::io
