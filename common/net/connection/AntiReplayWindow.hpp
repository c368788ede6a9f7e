// Which of the peer's datagrams have arrived: the newest counter, and a bit for each of those just before it.
// The same record keeps replays out and fills in our acknowledgements. Counters start at 1.
#pragma once

#include <bitset>
#include <cstdint>

namespace mazerace::net {

/// Numbers the datagrams of one direction, and is their nonce. It is too wide ever to wrap.
using Counter = std::uint64_t;

class AntiReplayWindow {
public:
    /// A datagram that was overtaken by more than this many cannot be told from a replay.
    static constexpr std::size_t span = 256;

    bool isFresh(Counter counter) const;

    /// Only for a fresh counter whose datagram has been authenticated.
    void add(Counter counter);

    /// 0 until something arrives.
    Counter newest() const { return m_newest; }

    /// Bit n is set if counter newest() - 1 - n has not arrived.
    std::uint32_t recentlyMissing() const;

private:
    Counter m_newest = 0;
    std::bitset<span> m_missing;
};

} // namespace mazerace::net
