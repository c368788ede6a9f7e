#include "common/game/Vision.hpp"

#include "common/game/Systems.hpp"
#include "common/maze/Sight.hpp"

namespace mazerace {

namespace {

constexpr std::uint64_t bitOf(Seat seat) {
    return std::uint64_t{1} << seat;
}

/// False if it was there already.
bool addSeat(std::uint64_t& seats, Seat seat) {
    return (std::exchange(seats, seats | bitOf(seat)) & bitOf(seat)) == 0;
}

} // namespace

void addRivalsInSight(const World& world, Seat viewer, std::vector<Thing>& things) {
    const Transform& eye = world.transforms.at(viewer);
    Lookout lookout(world.mask(eye.maze), pixelOf(eye.position), world.tuning.torchRadius / pixelUnits,
                    rivalMarginPixels);
    for (const auto& [seat, walker] : world.walkers) {
        const Transform& rival = world.transforms.at(seat);
        if (seat != viewer && rival.maze == eye.maze && inMaze(world, seat) && lookout.sees(pixelOf(rival.position))) {
            const bool stunned = stunnedAt(walker, world.tuning, world.tick);
            things.push_back({seat, Thing::Kind::Rival, Thing::rounded(rival.position), stunned ? 1 : 0});
        }
    }
}

void Vision::update(const World& world) {
    if (std::exchange(m_floor, world.stage.floor) != world.stage.floor) {
        m_torchPixels = world.tuning.torchRadius / pixelUnits;
        m_settled.clear();
        m_mazes.clear();
        for (const auto& mask : world.mazes) {
            m_mazes.push_back({mask,
                               Grid<SeatSet>(mask->size()),
                               std::vector<std::vector<Tile>>(maxSeats),
                               {},
                               Walkways(*mask, Footprint(world.tuning.bodyRadiusPixels))});
        }
    }
    m_settled.resize(seatsUsed(world));
    for (const auto& walker : world.walkers) {
        const Transform& racer = world.transforms.at(walker.id);
        const Tile tile = tileOf(racer.position);
        Settled& settled = m_settled[static_cast<std::size_t>(walker.id)];
        if (settled.maze == racer.maze && settled.tile == tile) {
            continue;
        }
        Maze& maze = m_mazes.at(static_cast<std::size_t>(racer.maze));
        const bool whole = maze.ways.patchCount(tile) == 1;
        const Patch patch = (whole ? maze.ways.mainPatch(tile) : maze.ways.patchAt(pixelOf(racer.position))).value();
        settled = whole ? Settled{racer.maze, tile} : Settled{};
        if (addSeat(maze.spots[patch].stoodOn, walker.id)) {
            lookFrom(patch, tileMarginSteps, walker.id, maze);
        }
    }
}

void Vision::lookFrom(Patch patch, int stepsLeft, Seat seat, Maze& maze) const {
    Walkways& ways = maze.ways;
    if (Spot& spot = maze.spots[patch]; addSeat(spot.lookedFrom, seat)) {
        if (spot.inSight.empty()) {
            spot.inSight = tilesInSight(*maze.mask, ways.tileOf(patch), ways.pixelsOf(patch), m_torchPixels);
        }
        for (const Tile seen : spot.inSight) {
            if (addSeat(maze.revealedTo[seen], seat)) {
                maze.revealed[static_cast<std::size_t>(seat)].push_back(seen);
            }
        }
    }
    if (stepsLeft > 0) {
        ways.forEachLink(patch, [&](Patch next, Tile /*step*/) { lookFrom(next, stepsLeft - 1, seat, maze); });
    }
}

const std::vector<Tile>& Vision::revealed(Seat seat, int maze) const {
    return m_mazes.at(static_cast<std::size_t>(maze)).revealed.at(static_cast<std::size_t>(seat));
}

View Vision::viewOf(const World& world, Seat seat) const {
    View view;
    describe(world, seat, view);
    return view;
}

void Vision::describe(const World& world, Seat seat, View& view) const {
    const Transform& racer = world.transforms.at(seat);
    view = {.tick = world.tick,
            .seat = seat,
            .tuning = world.tuning,
            .stage = world.stage,
            .maze = racer.maze,
            .mazeSize = world.mask(racer.maze).size(),
            .position = racer.position,
            .walker = world.walkers.at(seat),
            .exit = {racer.position, bearingOf(world.exitOf(racer.maze) - racer.position)},
            .things = std::move(view.things),
            .scores = std::move(view.scores)};
    view.scores.clear();
    for (const auto& [id, score] : world.scores) {
        view.scores.push_back({id, score});
    }
    view.things.clear();
    addRivalsInSight(world, seat, view.things);

    const Grid<SeatSet>& revealedTo = m_mazes.at(static_cast<std::size_t>(racer.maze)).revealedTo;
    forEachProp(
        world, [&](const Transform& place) { return place.maze == racer.maze; },
        [&](const Prop& prop) {
            const Vec position = prop.thing.position;
            const bool glints =
                prop.thing.kind == Thing::Kind::Coin && within(position, racer.position, world.tuning.glintRadius);
            if (!prop.taken(seat) && (glints || (revealedTo[tileOf(position)] & bitOf(seat)) != 0)) {
                view.things.push_back(prop.thing);
            }
        });
}

} // namespace mazerace
