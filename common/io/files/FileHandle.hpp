#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

namespace mazerace::io {

/// For a caller that acts on the cause, or words it.
template <typename T>
using SystemResult = tl::expected<T, std::error_code>;

constexpr auto ownerReadsAndWrites = static_cast<std::filesystem::perms>(0600);
constexpr auto allReadAndWrite = static_cast<std::filesystem::perms>(0666);

/// Owns a file descriptor, or none if the number is negative.
class FileHandle {
public:
    enum class Mode { Read, Append, Overwrite, CreateNew, OpenOrCreate };

    /// The permissions are for a file that is made. Windows tells only whether anyone but the owner has any.
    static SystemResult<FileHandle> open(const std::filesystem::path& path, Mode mode,
                                         std::filesystem::perms permissions = ownerReadsAndWrites);

    explicit FileHandle(int number = -1) : m_number(number) {}
    FileHandle(FileHandle&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    FileHandle& operator=(FileHandle&& other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~FileHandle();

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

    /// Each gives how many bytes it moved, which may be fewer than there are. A read gives 0 at the end.
    SystemResult<std::size_t> read(std::span<char> into) const;
    SystemResult<std::size_t> write(std::string_view bytes) const;

    /// Waits until what was written is on the disk.
    std::error_code sync() const;

    /// Lengthens the file, with blocks that nobody else can then take.
    std::error_code allocate(std::uintmax_t bytes) const;

private:
    int m_number;
};

} // namespace mazerace::io
