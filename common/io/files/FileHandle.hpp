#pragma once

#include <utility>

namespace mazerace::io {

/// Owns a file descriptor, or none if the number is negative.
class FileHandle {
public:
    explicit FileHandle(int number = -1) : m_number(number) {}
    FileHandle(FileHandle&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    FileHandle& operator=(FileHandle&& other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~FileHandle();

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

private:
    int m_number;
};

} // namespace mazerace::io
