#include "common/modes/race/LeaderFollower.hpp"

namespace mazerace::bots {
namespace {

constexpr std::size_t stepsAsideForCoin = 4; // Further, and it loses the leader more often than it gains a coin.

} // namespace

bool LeaderFollower::observe(const View& view) {
    bool news = false;
    for (const Thing& thing : view.things) {
        const Pixel place = pixelOf(thing.position);
        if (const SeatScore* rival = thing.kind == kind::rival ? findById(view.scores, thing.id) : nullptr) {
            const Sighting last = m_sightings[thing.id];
            const bool brisk = !within(last.position, thing.position, view.tuning.speed * 19 / 20);
            m_sightings[thing.id] = {thing.position, rival->score.teleports, last.stepsSeen + (brisk ? 1 : 0)};
            news = news || (thing.id == m_leader && pixelOf(last.position) / 4 != place / 4);
        }
    }
    if (m_sightings.empty()) {
        return false;
    }

    // The best in the match. Until that is known, whoever moves like the best.
    const auto merit = [&](const auto& sighting) {
        const Score& score = findById(view.scores, sighting.first)->score;
        return std::tuple(!score.away, score.points, sighting.second.stepsSeen);
    };
    const Seat leader = std::ranges::max_element(m_sightings, {}, merit)->first;
    const int teleports = findById(view.scores, leader)->score.teleports;
    news = std::exchange(m_leaderTeleports, teleports) != teleports || news;
    return std::exchange(m_leader, leader) != leader || news;
}

Goal LeaderFollower::chooseGoal(const View& view, MazeMemory& memory) {
    const Pixel here = pixelOf(view.position);
    const auto nearest = [&](Goal::Kind kind, Pixel from, const std::vector<Pixel>& places) {
        const std::vector<Pixel> few = nearestFew(memory.router, from, places, 1);
        return Goal{kind, few.empty() ? Route{} : memory.router.routeTo(here, few.front())};
    };
    const bool needsCoins = view.score().coins < view.stage.quota;
    if (m_leader == Event::nobody || (!needsCoins && memory.clues.exit())) {
        return {};
    }
    // In sight of the leader it turns aside only for a coin that it has missed.
    const std::vector<Pixel>& coins = memory.clues.coins();
    const bool inSight = findById(view.things, m_leader) != nullptr;
    if (!m_coin || std::ranges::count(coins, *m_coin) == 0) {
        const bool missedOne = findById(view.scores, m_leader)->score.coins > view.score().coins;
        const Route way =
            needsCoins && (missedOne || !inSight) ? nearest(Goal::Kind::Coin, here, coins).route : Route{};
        m_coin = !way.empty() && way.size() <= stepsAsideForCoin ? std::optional(way.front()) : std::nullopt;
    }
    if (m_coin && needsCoins) {
        return {Goal::Kind::Coin, memory.router.routeTo(here, *m_coin)};
    }
    Sighting& leader = m_sightings.at(m_leader);
    const Pixel lastSeen = pixelOf(leader.position);
    const auto beside = [&](Pixel pad) { return within(pad, lastSeen, tilePixels); };
    if (m_leaderTeleports > leader.teleports && std::ranges::any_of(memory.clues.teleporters(), beside)) {
        return nearest(Goal::Kind::Teleporter, lastSeen, memory.clues.teleporters());
    }
    leader.followed = leader.followed || (within(here, lastSeen, 4) && !inSight);
    if (!leader.followed) {
        return {Goal::Kind::Leader, memory.router.routeTo(here, lastSeen)};
    }
    // Coins that have gone dark are the leader's tracks.
    std::vector<Pixel> tracks = coins;
    for (const auto& [coin, until] : memory.darkUntil) {
        tracks.push_back(coin);
    }
    return needsCoins && !memory.darkUntil.empty() ? nearest(Goal::Kind::Coin, here, tracks) : Goal{};
}

} // namespace mazerace::bots
