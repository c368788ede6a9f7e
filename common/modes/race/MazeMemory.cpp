#include "common/modes/race/MazeMemory.hpp"

#include "common/features/pickups/Pickups.hpp"

namespace mazerace::bots {

bool MazeMemory::observe(const View& view) {
    const std::optional<Bearing> gem = view.own.read<items::GemClue>().bearing;
    if (gem && std::exchange(m_lastGemClue, tileOf(view.exit.from)) != tileOf(view.exit.from)) {
        gemFinder.narrow(view.exit.from, *gem);
    }
    std::int64_t prizes = (gem ? 2 : 0) + (view.own.read<items::Pocket>().item != items::Kind::None ? 1 : 0);
    for (const Thing& thing : view.things) {
        prizes += thing.kind == kind::gem || thing.kind == kind::chest ? thing.id : 0;
    }
    const std::array news{clues.observe(view), noteDarkCoins(view), noteGates(view),
                          std::exchange(m_prizes, prizes) != prizes};
    return std::ranges::count(news, true) > 0;
}

bool MazeMemory::noteDarkCoins(const View& view) {
    bool news = false;
    std::erase_if(darkUntil, [&](const auto& coin) {
        return within(centreOf(coin.first), view.position, 2 * tileUnits) &&
               std::ranges::count(view.things, positionOf(coin.first), &Thing::position) == 0;
    });
    for (const Thing& thing : view.things) {
        if (thing.kind == kind::coin && thing.detail != 0) {
            news = std::exchange(darkUntil[pixelOf(thing.position)], thing.detail) != thing.detail || news;
        }
    }
    return news;
}

bool MazeMemory::noteGates(const View& view) {
    bool news = false;
    for (const Thing& thing : view.things) {
        news = (thing.kind == kind::gate && gates.try_emplace(thing.id, thing).second) || news;
    }
    const auto hasSunk = [&](const auto& entry) {
        const auto gate = items::Thrown::from(entry.second);
        return gate.ageAt(view.tick) > gate.lifeTicks();
    };
    return std::erase_if(gates, hasSunk) > 0 || news;
}

} // namespace mazerace::bots
