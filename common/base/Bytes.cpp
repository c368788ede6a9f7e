#include "common/base/Bytes.hpp"

#include <sodium.h>

namespace mazerace {

std::string toHex(ByteView bytes) {
    std::string text(bytes.size() * 2 + 1, '\0');
    if (!bytes.empty()) {
        sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
    }
    text.pop_back();
    return text;
}

std::optional<Bytes> fromHex(std::string_view text) {
    if (text.empty()) {
        return Bytes{};
    }
    Bytes bytes(text.size() / 2);
    if (text.size() % 2 != 0 ||
        sodium_hex2bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, nullptr, nullptr) != 0) {
        return std::nullopt;
    }
    return bytes;
}

} // namespace mazerace
