// A ChaCha20 key stream. The same key gives the same draws on every platform, and what one stream shows says
// nothing about another. Keyed from the system's entropy it is fit for secrets; keyed from text it is repeatable.
#pragma once

#include "common/base/Hash.hpp"

#include <utility>

namespace mazerace {

class Random {
public:
    explicit Random(const Digest& key);

    /// The stream for one purpose of one floor's maze.
    Random(std::string_view seed, std::string_view purpose, int floor = 0, int maze = 0);

    void fill(std::span<std::uint8_t> bytes);
    std::uint32_t next();

    /// Uniform in [0, bound), for a positive bound.
    int below(int bound);

    /// Uniform in [low, high].
    int between(int low, int high) { return low + below(high - low + 1); }

    bool percent(int chance) { return below(100) < chance; }

    /// A new, independent stream.
    Random split();

    template <typename T>
    T pick(const std::vector<T>& items) {
        return items[index(items.size())];
    }

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[index(count)]);
        }
    }

private:
    std::size_t index(std::size_t count) { return static_cast<std::size_t>(below(static_cast<int>(count))); }
    void refill();

    Digest m_key;
    std::array<std::uint8_t, 256> m_buffer{};
    std::size_t m_used = m_buffer.size();
    std::uint64_t m_nextBlock = 0;
};

} // namespace mazerace
