#include "common/modes/race/MazeMemory.hpp"

#include "common/features/pickups/Pickups.hpp"

namespace mazerace::bots {

bool MazeMemory::observe(const View& view) {
    const std::optional<Bearing> gem = view.own.read<items::GemClue>().bearing;
    if (gem && std::exchange(m_lastGemClue, tileOf(view.exit.from)) != tileOf(view.exit.from)) {
        gemFinder.narrow(view.exit.from, *gem);
    }
    const std::array news{clues.observe(view), noteDarkCoins(view), noteGates(view), notePrizes(view)};
    return std::ranges::count(news, true) > 0;
}

bool MazeMemory::notePrizes(const View& view) {
    Prizes prizes{.gemLeft = view.own.read<items::GemClue>().bearing.has_value(),
                  .itemInHand = view.own.read<items::Pocket>().item != items::Kind::None};
    for (const Thing& thing : view.things) {
        if (thing.kind == kind::gem || thing.kind == kind::chest) {
            prizes.inSight.insert(thing.id);
        }
    }
    return std::exchange(m_prizes, prizes) != prizes;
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
