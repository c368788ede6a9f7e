#pragma once

#include "common/base/Random.hpp"
#include "common/protocol/Records.hpp"

namespace mazerace::server {

/// What makes one match unlike every other.
struct MatchSeed {
    protocol::MatchId id = 0;
    std::string seed;
    Digest salt{};
    bool chosen = false; ///< The seed is no secret, so the match proves nothing.
};

/// Hands out match ids and seeds for the whole server.
class MatchSeeder {
public:
    explicit MatchSeeder(const Random& random) : m_random(random) {}

    /// A chosen seed is used as it is the first time, then as SEED-2, SEED-3 and so on. An empty one becomes a secret.
    MatchSeed issue(const std::string& chosenSeed);
    /// For another match on the same mazes.
    MatchSeed repeat(const MatchSeed& first);

private:
    Random m_random;
    protocol::MatchId m_issued = 0;
    int m_chosenUses = 0;
};

} // namespace mazerace::server
