#include "common/game/Vision.hpp"

#include "common/game/Systems.hpp"
#include "common/game/flight/Quest.hpp"
#include "common/game/haunt/Roving.hpp"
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
            const Fighter* fighter = world.fighters.find(seat);
            things.push_back(
                {seat, Thing::Kind::Rival, Thing::rounded(rival.position),
                 rivalDetail(stunned, fighter != nullptr ? fighter->gun.weapon : Weapon{}, world.ships.find(seat))});
        }
    }
}

Senses::Senses(const PixelMask& mask, const View& view)
    : m_lookout(mask, pixelOf(view.position), view.tuning.torchRadius / pixelUnits, rivalMarginPixels),
      m_position(view.position),
      m_seat(view.seat),
      m_earshot(view.tuning.earshot),
      m_eyeshot(view.tuning.glintRadius),
      m_lap(view.lap()) {}

void Senses::consider(const Thing& thing) {
    if (thing.kind == Thing::Kind::Shot && shotFrom(thing.detail, 0).seat == m_seat) {
        return; // Its client has drawn it already.
    }
    const bool eyesShow =
        thing.kind == Thing::Kind::Ghost && within(m_lap.nearest(thing.position, m_position), m_position, m_eyeshot);
    if (eyesShow || m_lookout.sees(pixelOf(thing.position))) {
        m_inSight.push_back(thing);
    } else if (isEnemy(thing.kind) && within(thing.position, m_position, m_earshot)) {
        constexpr int perDirection = bearingSteps / Noises::directions;
        const Pose pose = EnemyLook::from(thing.detail).pose;
        const auto level = within(thing.position, m_position, m_earshot / 2) ? Noises::Level::Near : Noises::Level::Far;
        const int direction =
            (bearingOf(thing.position - m_position) + perDirection / 2) / perDirection % Noises::directions;
        if (isBoss(thing.kind)) {
            m_noises.add(direction, Noises::Level::Huge);
        } else if (pose != Pose::Resting && pose != Pose::Dying) {
            m_noises.add(direction, level);
        }
    }
}

void Senses::tell(View& view) {
    if (m_inSight.size() > mostInSight) {
        std::ranges::sort(m_inSight, {}, [&](const Thing& thing) {
            return std::tuple(!isBoss(thing.kind), thing.kind == Thing::Kind::Shot,
                              lengthSquared(thing.position - m_position), thing.id);
        });
        m_inSight.resize(mostInSight);
    }
    view.things.insert(view.things.end(), m_inSight.begin(), m_inSight.end());
    std::ranges::sort(view.things, {}, &Thing::id);
    view.noises = m_noises;
}

void Vision::beginFloor(const World& world) {
    m_torchPixels = world.tuning.torchRadius / pixelUnits;
    m_settled.clear();
    m_mazes.clear();
    for (const auto& mask : world.mazes) {
        m_mazes.push_back({.mask = mask,
                           .exit = world.exitOf(static_cast<int>(m_mazes.size())),
                           .knowledge = std::vector<Knowledge>(maxSeats),
                           .revealedTo = Grid<SeatSet>(mask->size()),
                           .ways = Walkways(*mask, Footprint(world.tuning.bodyRadiusPixels))});
    }
    forEachProp(world, [&](const Prop& prop) {
        Maze& maze = m_mazes.at(static_cast<std::size_t>(prop.maze));
        maze.objects.emplace(tileOf(prop.thing.position), prop.thing);
        if (prop.thing.kind == Thing::Kind::Coin) {
            maze.coins.push_back({prop.thing});
        }
    });
}

void Vision::update(const World& world) {
    if (std::exchange(m_floor, world.stage.floor) != world.stage.floor) {
        beginFloor(world);
    }
    m_settled.resize(seatsUsed(world));
    for (const auto& walker : world.walkers) {
        const Transform& racer = world.transforms.at(walker.id);
        const Tile tile = tileOf(racer.position);
        Settled& settled = m_settled[static_cast<std::size_t>(walker.id)];
        const int coins = world.doors.empty() ? 0 : world.scores.at(walker.id).coins;
        if (settled.maze == racer.maze && settled.tile == tile && settled.coins == coins) {
            continue;
        }
        Maze& maze = m_mazes.at(static_cast<std::size_t>(racer.maze));
        if (settled.coins != coins) { // A door has opened, so an old place may lead somewhere new.
            std::ranges::for_each(maze.spots, [&](Spot& spot) { spot.stoodOn &= ~bitOf(walker.id); });
        }
        const bool whole = maze.ways.patchCount(tile) == 1;
        const Patch patch = (whole ? maze.ways.mainPatch(tile) : maze.ways.patchAt(pixelOf(racer.position))).value();
        settled = {whole ? racer.maze : Transform::nowhere, tile, coins};
        if (addSeat(maze.spots[patch].stoodOn, walker.id)) {
            lookFrom(patch, tileMarginSteps(world.tuning), beginOuting(world, walker.id), maze);
        }
    }
}

void Vision::retrace(Seat seat, const Trail& trail) {
    for (const RouteStep& step : trail) {
        Maze& maze = m_mazes.at(static_cast<std::size_t>(step.maze));
        if (const std::optional<Patch> patch = maze.ways.mainPatch(step.tile)) {
            lookFrom(*patch, 0, {seat, ++m_outings}, maze);
        }
    }
}

Vision::Outing Vision::beginOuting(const World& world, Seat seat) {
    return {seat, ++m_outings, barriersFor(world, seat)};
}

void Vision::lookFrom(Patch patch, int stepsLeft, const Outing& outing, Maze& maze) const {
    Walkways& ways = maze.ways;
    const Seat seat = outing.seat;
    const Pixel anchor = ways.anchorOf(patch);
    Spot& spot = maze.spots[patch];
    const auto bars = [&](const Barrier& barrier) { return within(barrier.nearestTo(anchor), anchor, 2); };
    if ((spot.outing == outing.number && spot.stepsLeft >= stepsLeft) || std::ranges::any_of(outing.barriers, bars)) {
        return;
    }
    spot.outing = outing.number;
    spot.stepsLeft = stepsLeft;
    if (addSeat(spot.lookedFrom, seat)) {
        if (spot.inSight.empty()) {
            spot.inSight = tilesInSight(*maze.mask, ways.tileOf(patch), ways.pixelsOf(patch), m_torchPixels);
        }
        for (const Tile seen : spot.inSight) {
            if (addSeat(maze.revealedTo[seen], seat)) {
                reveal(seen, seat, maze);
            }
        }
    }
    if (stepsLeft > 0) {
        ways.forEachLink(patch, [&](Patch next, Tile /*step*/) { lookFrom(next, stepsLeft - 1, outing, maze); });
    }
}

void Vision::reveal(Tile tile, Seat seat, Maze& maze) {
    Knowledge& knowledge = maze.knowledge[static_cast<std::size_t>(seat)];
    knowledge.tiles.push_back(tile);
    for (auto [object, end] = maze.objects.equal_range(tile); object != end; ++object) {
        const Thing& thing = object->second;
        if (thing.kind == Thing::Kind::Coin) {
            addSeat(std::ranges::find(maze.coins, thing, &KnownCoin::thing)->revealedTo, seat);
        } else {
            knowledge.things.insert(std::ranges::upper_bound(knowledge.things, thing.id, {}, &Thing::id), thing);
        }
    }
}

const std::vector<Tile>& Vision::revealed(Seat seat, int maze) const {
    return m_mazes.at(static_cast<std::size_t>(maze)).knowledge.at(static_cast<std::size_t>(seat)).tiles;
}

void Vision::prefetch() const {
    prefetchItems(m_settled);
    for (std::size_t seat = 0; seat < m_settled.size(); ++seat) {
        if (const int index = m_settled[seat].maze; index != Transform::nowhere) {
            const Maze& maze = m_mazes[static_cast<std::size_t>(index)];
            prefetchObject(maze.knowledge[seat]);
            prefetchItems(maze.coins);
        }
    }
}

View Vision::viewOf(const World& world, Seat seat) const {
    View view;
    describe(world, seat, view);
    return view;
}

void Vision::describe(const World& world, Seat seat, View& view) const {
    const Transform& racer = world.transforms.at(seat);
    const Maze& maze = m_mazes.at(static_cast<std::size_t>(racer.maze));
    view = {.tick = world.tick,
            .seat = seat,
            .tuning = world.tuning,
            .stage = world.stage,
            .maze = racer.maze,
            .mazeSize = maze.revealedTo.size(),
            .position = racer.position,
            .walker = world.walkers.at(seat),
            .exit = {racer.position, bearingOf(maze.exit - racer.position)},
            .things = std::move(view.things),
            .scores = std::move(view.scores)};
    view.scores.clear();
    for (const auto& [id, score] : world.scores) {
        view.scores.push_back({id, score});
    }
    view.things.clear();
    addRivalsInSight(world, seat, view.things);

    const std::vector<Thing>& known = maze.knowledge[static_cast<std::size_t>(seat)].things;
    auto next = known.begin();
    Table<Coin>::Cursor coins(world.coins);
    for (const auto& [coin, revealedTo] : maze.coins) {
        for (; next != known.end() && next->id < coin.id; ++next) {
            view.things.push_back(*next);
        }
        const bool shown =
            (revealedTo & bitOf(seat)) != 0 || within(coin.position, racer.position, world.tuning.glintRadius);
        if (shown && !coins.find(coin.id)->taken(seat)) {
            view.things.push_back(coin);
        }
    }
    view.things.insert(view.things.end(), next, known.end());

    if (const Fighter* fighter = world.fighters.find(seat)) {
        view.fighter = *fighter;
    }
    if (const Ship* ship = world.ships.find(seat)) {
        view.ship = *ship;
        view.exit.bearing = bearingOf(placeOfGoal(world, seat) - racer.position);
    }
    if (const Rover* rover = world.rovers.find(seat)) {
        view.rover = *rover;
        view.exit.bearing = bearingOf(haunt::nearestGoal(world, racer.position) - racer.position);
    }
    if (hasActors(world)) {
        addActors(world, maze, view);
    }
}

void Vision::addActors(const World& world, const Maze& maze, View& view) {
    Senses senses(*maze.mask, view);
    forEachActor(world, [&](const Prop& prop) {
        const Thing& thing = prop.thing;
        if (prop.maze != view.maze || prop.taken(view.seat)) {
            return;
        }
        if (isFleeting(thing.kind)) {
            senses.consider(thing);
        } else if ((maze.revealedTo[tileOf(thing.position)] & bitOf(view.seat)) != 0 ||
                   (canGlint(thing.kind) && within(view.lap().nearest(thing.position, view.position), view.position,
                                                   view.tuning.glintRadius))) {
            view.things.push_back(thing);
        }
    });
    senses.tell(view);
}

} // namespace mazerace
