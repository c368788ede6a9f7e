// Reads a fuzzer's input as a script of choices. Past its end every choice is 0, so any input is a valid script.
#pragma once

#include "common/base/Bytes.hpp"
#include "common/base/Time.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace mazerace::test {

/// A broken promise is a finding, just as a crash is.
inline void require(bool holds, const char* promise) {
    if (!holds) {
        std::fprintf(stderr, "Broken promise: %s\n", promise);
        std::abort();
    }
}

inline void requireOneLine(const std::string& message) {
    require(!message.empty() && message.find_first_of("\r\n\x1b") == std::string::npos, "a message is one plain line");
}

class FuzzInput {
public:
    FuzzInput(const std::uint8_t* data, std::size_t size) : m_rest(data, size) {}

    bool empty() const { return m_rest.empty(); }

    /// Fewer, if the input runs out.
    ByteView bytes(std::size_t count) {
        const ByteView taken = m_rest.first(std::min(count, m_rest.size()));
        m_rest = m_rest.subspan(taken.size());
        return taken;
    }

    std::uint8_t byte() { return empty() ? 0 : bytes(1).front(); }
    bool flag() { return byte() % 2 == 1; }

    /// For a bound from 1 to 256.
    std::size_t below(std::size_t bound) { return byte() % bound; }

    /// From 0 to `most`. Small values are the likelier, and the step grows with the value.
    std::size_t size(std::size_t most) {
        const std::size_t level = byte();
        return std::min(most, level < 64 ? level : level * level * level * most / (255 * 255 * 255) + level % 7);
    }

    ByteView someBytes(std::size_t most) { return bytes(size(most)); }
    Duration pause(std::size_t mostMs) { return std::chrono::milliseconds(size(mostMs)); }

    /// For an enumeration whose values count up from 0 to one named Count.
    template <typename Choice>
    Choice choice() {
        return static_cast<Choice>(below(static_cast<std::size_t>(Choice::Count)));
    }

private:
    ByteView m_rest;
};

} // namespace mazerace::test
