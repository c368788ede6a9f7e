#include "common/io/files/TextFile.hpp"

#include "common/base/Text.hpp"
#include "common/io/files/Files.hpp"

#include <fmt/core.h>

namespace mazerace::io {
namespace {

/// In place, since a map may be 32 MiB.
std::string withPlainLines(std::string text) {
    std::size_t size = 0;
    char previous = '\0';
    for (const char byte : withoutByteOrderMark(text)) {
        if (previous != '\r' || byte != '\n') {
            text[size++] = byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    text.resize(size);
    return text;
}

} // namespace

Result<std::string> decodeText(std::string bytes) {
    Result<std::string> text = toUtf8(std::move(bytes));
    if (text && text->find('\0') != std::string::npos) {
        return failure("it is not text, or is UTF-16 without a byte order mark; save it as UTF-8");
    }
    return std::move(text).map(withPlainLines);
}

Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t maxBytes) {
    return readFile(path, maxBytes).and_then([&](std::string bytes) {
        return decodeText(std::move(bytes)).map_error([&](const Error& error) {
            return Error{fmt::format("cannot read {}: {}", path.string(), error.message)};
        });
    });
}

} // namespace mazerace::io
