#include "common/modes/race/Tailing.hpp"

namespace mazerace::bots {
namespace {

constexpr int stepsAsideForCoin = 4;

} // namespace

bool Tailing::observe(const View& view) {
    const Pixel here = pixelOf(view.position);
    m_arrival = m_arrival.value_or(here);
    bool news = false;
    std::erase_if(m_tracks, [&](Pixel coin) { return within(coin, here, 2 * tilePixels); });
    for (const Thing& thing : view.things) {
        const Pixel place = pixelOf(thing.position);
        if (const SeatScore* rival = thing.kind == kind::rival ? findById(view.scores, thing.id) : nullptr) {
            const Sighting last = std::exchange(m_sightings[thing.id], {place, rival->score.teleports});
            news = news || (thing.id == m_leader && !within(last.place / 4, place / 4, 0));
        } else if (thing.kind == kind::coin && thing.detail != 0 &&
                   std::ranges::find(m_tracks, place) == m_tracks.end() && !within(place, here, 2 * tilePixels)) {
            m_tracks.push_back(place);
        }
    }
    if (m_sightings.empty()) {
        return false;
    }

    // The best in the match. Until that is known, whoever has got furthest.
    const auto merit = [&](const auto& sighting) {
        const Score& score = findById(view.scores, sighting.first)->score;
        return std::tuple(!score.away, score.points, score.coins, lengthSquared(sighting.second.place - *m_arrival));
    };
    const Seat leader = std::ranges::max_element(m_sightings, {}, merit)->first;
    const int teleports = findById(view.scores, leader)->score.teleports;
    news = std::exchange(m_leaderTeleports, teleports) != teleports || news;
    return std::exchange(m_leader, leader) != leader || news;
}

Goal Tailing::chooseGoal(const View& view, MazeMemory& memory) {
    const Pixel here = pixelOf(view.position);
    const auto nearest = [&](Goal::Kind kind, Pixel from, const std::vector<Pixel>& places) {
        const std::vector<Pixel> few = nearestFew(memory.router, from, places, 1);
        return Goal{kind, few.empty() ? Route{} : memory.router.routeTo(here, few.front())};
    };
    const bool needsCoins = view.score().coins < view.stage.quota;
    if (m_leader == Event::nobody || (!needsCoins && memory.clues.exit())) {
        return {};
    }
    if (Goal coin = nearest(Goal::Kind::Coin, here, memory.clues.coins());
        needsCoins && !coin.route.empty() && coin.route.size() <= stepsAsideForCoin) {
        return coin;
    }
    Sighting& leader = m_sightings.at(m_leader);
    const auto beside = [&](Pixel pad) { return within(pad, leader.place, tilePixels); };
    if (m_leaderTeleports > leader.teleports && std::ranges::any_of(memory.clues.teleporters(), beside)) {
        return nearest(Goal::Kind::Teleporter, leader.place, memory.clues.teleporters());
    }
    leader.followed = leader.followed || (within(here, leader.place, 4) && findById(view.things, m_leader) == nullptr);
    return !leader.followed ? Goal{Goal::Kind::Leader, memory.router.routeTo(here, leader.place)}
                            : nearest(Goal::Kind::FindCoins, here, needsCoins ? m_tracks : std::vector<Pixel>{});
}

} // namespace mazerace::bots
