#include "server/core/match/MatchSeeder.hpp"

namespace mazerace::server {

MatchSeed MatchSeeder::issue(const std::string& chosenSeed) {
    MatchSeed matchSeed{.id = ++m_issued, .seed = chosenSeed, .chosen = !chosenSeed.empty()};
    m_random.fill(matchSeed.salt);
    if (chosenSeed.empty()) {
        std::array<std::uint8_t, 16> secret{};
        m_random.fill(secret);
        matchSeed.seed = toHex(secret);
    } else if (++m_chosenUses > 1) {
        matchSeed.seed += "-" + std::to_string(m_chosenUses);
    }
    return matchSeed;
}

MatchSeed MatchSeeder::repeat(const MatchSeed& first) {
    MatchSeed matchSeed{.id = ++m_issued, .seed = first.seed, .chosen = first.chosen};
    m_random.fill(matchSeed.salt);
    return matchSeed;
}

} // namespace mazerace::server
