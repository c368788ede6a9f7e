// What every file here needs of Windows: handles that close themselves, its errors, and its UTF-16.
#pragma once

#include "common/base/Time.hpp"
#include "common/io/files/FileHandle.hpp"

#include <winsock2.h>

#include <memory>
#include <string>
#include <system_error>

namespace mazerace::io {

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Some calls fail with a null handle, and some with this other one.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// As errno would have it, where it has a name for the cause.
inline std::error_code lastError() {
    const std::error_code error(static_cast<int>(::GetLastError()), std::system_category());
    const std::error_condition named = error.default_error_condition();
    const bool inUse = error.value() == ERROR_SHARING_VIOLATION; // Which errno calls "Permission denied".
    return named.category() == std::generic_category() && !inUse ? std::error_code(named.value(), named.category())
                                                                 : error;
}

inline std::error_code errorUnless(BOOL succeeded) {
    return succeeded != 0 ? std::error_code() : lastError();
}

inline std::wstring widen(const std::string& utf8) {
    const auto size = static_cast<int>(utf8.size());
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

inline DWORD millisecondsOf(Duration time) {
    return static_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(time).count());
}

/// Gives a file's handle a descriptor.
SystemResult<FileHandle> adopt(Handle file);

/// For a file, folder or pipe that only this user, the system and administrators may open.
SECURITY_ATTRIBUTES* ownerOnly();

} // namespace mazerace::io
