#include "common/base/Random.hpp"

#include <sodium.h>

namespace mazerace {

Random::Random(const Digest& key) : m_key(key) {}

Random::Random(std::string_view seed, std::string_view purpose, int floor, int maze)
    : Random(Hasher("mazerace random stream").add(seed).add(purpose).add(floor).add(maze).digest()) {}

void Random::refill() {
    constexpr std::size_t blockBytes = 64;
    constexpr std::array<std::uint8_t, crypto_stream_chacha20_NONCEBYTES> nonce{};
    m_buffer.fill(0);
    crypto_stream_chacha20_xor_ic(m_buffer.data(), m_buffer.data(), m_buffer.size(), nonce.data(), m_nextBlock,
                                  m_key.data());
    m_nextBlock += m_buffer.size() / blockBytes;
    m_used = 0;
}

void Random::fill(std::span<std::uint8_t> bytes) {
    for (std::uint8_t& byte : bytes) {
        if (m_used == m_buffer.size()) {
            refill();
        }
        byte = m_buffer[m_used++];
    }
}

std::uint32_t Random::next() {
    std::array<std::uint8_t, 4> bytes{};
    fill(bytes);
    return bytes[0] | std::uint32_t{bytes[1]} << 8U | std::uint32_t{bytes[2]} << 16U | std::uint32_t{bytes[3]} << 24U;
}

int Random::below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    const std::uint32_t biased = (0U - range) % range; // Draws under this would favour small results.
    std::uint32_t draw = next();
    while (draw < biased) {
        draw = next();
    }
    return static_cast<int>(draw % range);
}

Random Random::split() {
    Digest key{};
    fill(key);
    return Random(key);
}

} // namespace mazerace
