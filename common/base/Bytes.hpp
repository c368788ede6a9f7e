#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazerace {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// An empty buffer, with the memory of one that this thread has given back, if there is one. It is for datagrams, of
/// which a tick holds more at once than the allocator keeps at hand.
Bytes spareBuffer();
void giveBack(Bytes buffer);

std::string toHex(ByteView bytes);

/// Takes either letter case. Empty unless the whole text is pairs of hex digits.
std::optional<Bytes> fromHex(std::string_view text);

} // namespace mazerace
