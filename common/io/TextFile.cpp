#include "common/io/TextFile.hpp"

#include "common/io/Files.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <cstdint>

namespace mazerace::io {
namespace {

/// Null for what is not UTF-16. Without a mark, a zero byte gives it away.
const char* wideEncodingOf(std::string_view bytes) {
    if (bytes.size() < 2) {
        return nullptr;
    }
    if (bytes.starts_with("\xff\xfe") || bytes[1] == '\0') {
        return "UTF-16LE";
    }
    return bytes.starts_with("\xfe\xff") || bytes[0] == '\0' ? "UTF-16BE" : nullptr;
}

std::optional<std::string> toUtf8(std::string bytes, const char* encoding) {
    iconv_t converter = ::iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string text(bytes.size() / 2 * 3, '\0'); // Two bytes become three at most.
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    ::iconv(converter, &from, &unread, &to, &room);
    ::iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
}

/// In place, since a map may be 32 MiB.
std::string withPlainLines(std::string text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    std::string_view rest = text;
    while (rest.starts_with(mark)) {
        rest.remove_prefix(mark.size());
    }
    std::size_t size = 0;
    char previous = '\0';
    for (const char byte : rest) {
        if (previous != '\r' || byte != '\n') {
            text[size++] = byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    text.resize(size);
    return text;
}

} // namespace

std::optional<std::string> decodeText(std::string bytes) {
    const char* encoding = wideEncodingOf(bytes);
    std::optional<std::string> text = encoding != nullptr ? toUtf8(std::move(bytes), encoding) : std::move(bytes);
    if (!text || text->find('\0') != std::string::npos) {
        return std::nullopt;
    }
    return withPlainLines(std::move(*text));
}

Result<std::string> readTextFile(const std::filesystem::path& path, std::size_t maxBytes) {
    return readFile(path, maxBytes).and_then([&](const std::string& bytes) -> Result<std::string> {
        if (std::optional<std::string> text = decodeText(bytes)) {
            return std::move(*text);
        }
        return failure(fmt::format("cannot read {}: it is not text; save it as UTF-8", path.string()));
    });
}

} // namespace mazerace::io
