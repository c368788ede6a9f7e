#include "common/base/Bytes.hpp"

#include <sodium.h>

namespace mazerace {

namespace {

thread_local std::vector<Bytes> spareBuffers;

} // namespace

Bytes spareBuffer() {
    Bytes buffer;
    if (!spareBuffers.empty()) {
        buffer = std::move(spareBuffers.back());
        spareBuffers.pop_back();
    }
    return buffer;
}

void giveBack(Bytes buffer) {
    constexpr std::size_t mostSpares = 2048;
    if (spareBuffers.size() < mostSpares) {
        buffer.clear();
        spareBuffers.push_back(std::move(buffer));
    }
}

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
