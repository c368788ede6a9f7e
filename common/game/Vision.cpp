#include "common/game/Vision.hpp"

#include "common/game/Systems.hpp"
#include "common/maze/Sight.hpp"

namespace mazerace {

std::vector<Thing> rivalsInSight(const World& world, Seat viewer) {
    const Transform& eye = world.transforms.at(viewer);
    const int torchPixels = world.tuning.torchRadius / pixelUnits;
    std::vector<Thing> rivals;
    for (const auto& [seat, walker] : world.walkers) {
        const Transform& rival = world.transforms.at(seat);
        if (seat != viewer && rival.maze == eye.maze && inMaze(world, seat) &&
            inSight(world.mask(eye.maze), pixelOf(eye.position), pixelOf(rival.position), torchPixels,
                    rivalMarginPixels)) {
            const bool stunned = stunnedAt(walker, world.tuning, world.tick);
            rivals.push_back({seat, Thing::Kind::Rival, Thing::rounded(rival.position), stunned ? 1 : 0});
        }
    }
    return rivals;
}

void Vision::update(const World& world) {
    if (std::exchange(m_floor, world.stage.floor) != world.stage.floor) {
        m_torchPixels = world.tuning.torchRadius / pixelUnits;
        m_knowledge.clear();
        m_sightlines.clear();
        for (const auto& mask : world.mazes) {
            m_sightlines.push_back({mask, Walkways(*mask, Footprint(world.tuning.bodyRadiusPixels))});
        }
    }
    for (const auto& walker : world.walkers) {
        const Transform& racer = world.transforms.at(walker.id);
        Sightlines& sightlines = m_sightlines.at(static_cast<std::size_t>(racer.maze));
        const auto [entry, isNew] = m_knowledge.try_emplace({walker.id, racer.maze});
        Knowledge& knowledge = entry->second;
        if (isNew) {
            knowledge.isRevealed = Grid<std::uint8_t>(sightlines.mask->size());
        }
        const Patch patch = sightlines.ways.patchAt(pixelOf(racer.position)).value();
        if (!std::exchange(knowledge.marks[patch].stoodOn, true)) {
            lookFrom(patch, tileMarginSteps, sightlines, knowledge);
        }
    }
}

void Vision::lookFrom(Patch patch, int stepsLeft, Sightlines& sightlines, Knowledge& knowledge) const {
    Walkways& ways = sightlines.ways;
    if (!std::exchange(knowledge.marks[patch].lookedFrom, true)) {
        std::vector<Tile>& inSight = sightlines.inSightFrom[patch];
        if (inSight.empty()) {
            inSight = tilesInSight(*sightlines.mask, ways.tileOf(patch), ways.pixelsOf(patch), m_torchPixels);
        }
        for (const Tile seen : inSight) {
            if (std::exchange(knowledge.isRevealed[seen], 1) == 0) {
                knowledge.revealed.push_back(seen);
            }
        }
    }
    if (stepsLeft > 0) {
        ways.forEachLink(patch,
                         [&](Patch next, Tile /*step*/) { lookFrom(next, stepsLeft - 1, sightlines, knowledge); });
    }
}

const std::vector<Tile>& Vision::revealed(Seat seat, int maze) const {
    static const std::vector<Tile> none;
    const auto knowledge = m_knowledge.find({seat, maze});
    return knowledge != m_knowledge.end() ? knowledge->second.revealed : none;
}

View Vision::viewOf(const World& world, Seat seat) const {
    const Transform& racer = world.transforms.at(seat);
    View view{.tick = world.tick,
              .seat = seat,
              .tuning = world.tuning,
              .stage = world.stage,
              .maze = racer.maze,
              .mazeSize = world.mask(racer.maze).size(),
              .position = racer.position,
              .walker = world.walkers.at(seat),
              .exit = {racer.position, bearingOf(world.exitOf(racer.maze) - racer.position)}};
    for (const auto& [id, score] : world.scores) {
        view.scores.push_back({id, score});
    }
    view.things = rivalsInSight(world, seat);

    const Knowledge& knowledge = m_knowledge.at({seat, racer.maze});
    for (const auto& [id, place] : world.transforms) {
        if (place.maze != racer.maze) {
            continue;
        }
        const Coin* coin = world.coins.find(id);
        const bool glints = coin != nullptr && within(place.position, racer.position, world.tuning.glintRadius);
        const bool taken = coin != nullptr && coin->taken(seat);
        if ((knowledge.isRevealed[tileOf(place.position)] != 0 || glints) && !taken) {
            if (const std::optional<Thing> thing = objectAsThing(world, id)) {
                view.things.push_back(*thing);
            }
        }
    }
    return view;
}

} // namespace mazerace
