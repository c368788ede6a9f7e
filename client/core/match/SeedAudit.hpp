// Holds the server to its word. Before a match it announces a hash, and after it the seed; this checks that the two
// fit, and that every wall which this client was shown is the seed's.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "common/base/Random.hpp"

namespace mazerace::client {

class SeedAudit {
public:
    explicit SeedAudit(Random random) { random.fill(m_key); }

    // Word of another match than the last starts it afresh.
    void announce(const protocol::Roster& roster);
    void see(protocol::MatchId match, int floor, int maze, Tile mazeSize, const RevealedTile& tile);
    /// For walls that were shown and not passed to see(). The outcome is then at best HashOnly.
    void overlook(protocol::MatchId match);
    void reveal(const protocol::Results& results);

    /// Makes one floor's mazes again, if any are left to check. Call it every frame.
    void work();

    SeedCheck outcome(protocol::MatchId match) const { return match == m_match ? m_outcome : SeedCheck::Unchecked; }

    /// For a server that may count its matches from 1 again.
    void reset();

private:
    /// A sum of secretly keyed hashes stands in for the tiles, so that a long match takes little memory.
    struct Seen {
        Tile size;
        std::vector<bool> tiles;
        std::uint64_t sum = 0;
    };

    bool follows(protocol::MatchId match);
    std::uint64_t hashOf(Tile tile, const TileShape& shape) const;
    bool fits(const Seen& seen, const PixelMask& mask) const;

    Digest m_key{};
    protocol::MatchId m_match = 0;
    std::optional<Digest> m_commitment;
    std::map<int, std::map<int, Seen>> m_seen; ///< By floor and maze.
    bool m_overlooked = false;
    MatchOptions m_options;
    const Mode* m_mode = nullptr; ///< Set while there is work.
    SeedCheck m_outcome = SeedCheck::Pending;
};

} // namespace mazerace::client
