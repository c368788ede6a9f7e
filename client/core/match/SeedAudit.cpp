#include "client/core/match/SeedAudit.hpp"

#include <cstring>

namespace mazerace::client {

void SeedAudit::reset() {
    m_match = 0;
    m_commitment.reset();
    m_seen.clear();
    m_overlooked = false;
    m_mode = nullptr;
    m_outcome = SeedCheck::Pending;
}

bool SeedAudit::follows(protocol::MatchId match) {
    if (match != m_match) {
        reset();
        m_match = match;
    }
    return m_outcome == SeedCheck::Pending && m_mode == nullptr;
}

void SeedAudit::announce(const protocol::Roster& roster) {
    if (follows(roster.match) && !m_commitment) {
        m_commitment = roster.seedCommitment;
    }
}

std::uint64_t SeedAudit::hashOf(Tile tile, const TileShape& shape) const {
    const ByteView rows(reinterpret_cast<const std::uint8_t*>(shape.data()), sizeof(shape));
    const Digest digest =
        Hasher("seen").add(m_key).add(std::int64_t{tile.y} * maxMazeTiles + tile.x).add(rows).digest();
    std::uint64_t hash = 0;
    std::memcpy(&hash, digest.data(), sizeof(hash));
    return hash;
}

void SeedAudit::see(protocol::MatchId match, int floor, int maze, Tile mazeSize, const RevealedTile& tile) {
    if (!follows(match)) {
        return;
    }
    Seen& seen = m_seen[std::min(floor, maxFloors + 1)].try_emplace(maze, Seen{mazeSize}).first->second;
    if (seen.size != mazeSize) {
        m_outcome = SeedCheck::WrongWalls;
        return;
    }
    seen.tiles.resize(static_cast<std::size_t>(mazeSize.x) * static_cast<std::size_t>(mazeSize.y));
    const int index = tile.tile.y * mazeSize.x + tile.tile.x;
    if (auto known = seen.tiles.at(static_cast<std::size_t>(index)); !known) {
        known = true;
        seen.sum += hashOf(tile.tile, tile.shape);
    }
}

void SeedAudit::overlook(protocol::MatchId match) {
    if (follows(match)) {
        m_overlooked = true;
    }
}

void SeedAudit::reveal(const protocol::Results& results) {
    if (!results.matchOver || !follows(results.match)) {
        return;
    }
    m_options = results.options;
    m_mode = modeToRepeat(m_options, results.rulesVersion).value_or(nullptr);
    if (!m_commitment) {
        m_outcome = SeedCheck::Unchecked;
    } else if (*m_commitment != protocol::seedCommitment(results.salt, m_options.seed)) {
        m_outcome = SeedCheck::WrongHash;
    } else if (m_mode == nullptr || m_overlooked) {
        m_outcome = SeedCheck::HashOnly;
    }
}

bool SeedAudit::fits(const Seen& seen, const PixelMask& mask) const {
    if (seen.size != mask.size()) {
        return false;
    }
    std::uint64_t sum = 0;
    auto known = seen.tiles.begin();
    forEachTile(seen.size, [&](Tile tile) { sum += *known++ ? hashOf(tile, mask.shape(tile)) : 0; });
    return sum == seen.sum;
}

void SeedAudit::work() {
    if (m_mode == nullptr || m_outcome != SeedCheck::Pending) {
        return;
    }
    if (m_seen.empty()) {
        m_outcome = SeedCheck::Passed;
        return;
    }
    const auto floor = m_seen.extract(m_seen.begin());
    const std::vector<PixelMask> walls =
        floor.key() <= maxFloors ? wallsOf(*m_mode, m_options, floor.key()) : std::vector<PixelMask>{};
    for (const auto& [maze, seen] : floor.mapped()) {
        if (maze >= std::ssize(walls) || !fits(seen, walls[static_cast<std::size_t>(maze)])) {
            m_outcome = SeedCheck::WrongWalls;
        }
    }
}

} // namespace mazerace::client
