#include "common/sim/view/Visibility.hpp"

#include "common/maze/LineOfSight.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace {

namespace {

/// False if it was there already.
bool addSeat(SeatSet& seats, Seat seat) {
    return (std::exchange(seats, seats | seatBit(seat)) & seatBit(seat)) == 0;
}

SightTester lookoutOf(const View& view, const PixelMask& mask) {
    return {mask, pixelOf(view.position), view.torchRadius() / pixelUnits, rivalMarginPixels};
}

void addRivals(const World& world, const auto& shows, View& view) {
    for (const auto& [seat, walker] : world.walkers) {
        const Transform& rival = world.transforms.at(seat);
        if (seat != view.seat && rival.maze == view.maze && inMaze(world, seat) && shows(seat, rival.position)) {
            view.things.push_back(rivalThing(world, seat, view.own));
        }
    }
    copyComponents(world, view.seat, view.own);
}

void addFloodlitRivals(const World& world, View& view) {
    if (std::ranges::any_of(view.things, [](const Thing& thing) { return typeOf(thing.kind).floodRadius > 0; })) {
        addRivals(
            world,
            [&](Seat seat, Vec place) {
                return view.floodlit(place) && std::ranges::find(view.things, seat, &Thing::id) == view.things.end();
            },
            view);
        std::ranges::sort(view.things, {}, &Thing::id);
    }
}

void thinCrowd(View& view) {
    if (view.things.size() <= mostInSight) {
        return;
    }
    const auto crowd = std::ranges::partition(
        view.things, [](const Thing& thing) { return thing.kind == kind::rival || !typeOf(thing.kind).moves; });
    if (crowd.size() > mostInSight) {
        std::ranges::sort(crowd, {}, [&](const Thing& thing) {
            return std::tuple(-typeOf(thing.kind).priority, lengthSquared(thing.position - view.position), thing.id);
        });
        view.things.erase(crowd.begin() + mostInSight, crowd.end());
    }
    std::ranges::sort(view.things, {}, &Thing::id);
}

} // namespace

Thing rivalThing(const World& world, Seat seat, ComponentValues& scratch) {
    copyComponents(world, seat, scratch);
    const int stunned = stunnedAt(world.walkers.at(seat), world.tuning, world.tick) ? 1 : 0;
    return {seat, kind::rival, Thing::rounded(world.transforms.at(seat).position), stunned | scratch.rivalBits()};
}

void buildView(const World& world, const std::vector<Prop>& props, Seat seat, const Grid<SeatSet>* revealedTo,
               View& view) {
    const Transform& racer = world.transforms.at(seat);
    const PixelMask& mask = world.mask(racer.maze);
    const Vec exit = exitAmong(props, racer.maze).value_or(racer.position);
    view.tick = world.tick;
    view.seat = seat;
    view.tuning = world.tuning;
    view.stage = world.stage;
    view.maze = racer.maze;
    view.mazeSize = mask.size();
    view.position = racer.position;
    view.walker = world.walkers.at(seat);
    view.exit = {racer.position, bearingOf(exit - racer.position)};
    view.scores.clear();
    for (const auto& [id, score] : world.scores) {
        view.scores.push_back({id, score});
    }

    view.things.clear();
    SightTester lookout = lookoutOf(view, mask);
    addRivals(world, [&](Seat /*rival*/, Vec place) { return lookout.sees(pixelOf(place)); }, view);
    const bool spectator = revealedTo == nullptr;
    for (const Prop& prop : props) {
        const Thing& thing = prop.thing;
        if (prop.maze != view.maze || prop.taken(seat)) {
            continue;
        }
        const ThingType& type = typeOf(thing.kind);
        const auto inSight = [&] {
            return type.moves ? lookout.sees(pixelOf(thing.position))
                              : spectator || includes((*revealedTo)[tileOf(thing.position)], seat);
        };
        const bool known = type.floodRadius > 0 ? floodlights(thing, view.position) : inSight();
        if ((known || view.glints(thing)) && (spectator || type.drawnBy == nullptr || type.drawnBy(thing) != seat)) {
            view.things.push_back(thing);
        }
    }
    for (const Feature* feature : world.traits->features) {
        if (feature->completeView != nullptr) {
            feature->completeView(view, world, props);
        }
    }
    addFloodlitRivals(world, view);
    thinCrowd(view);
}

std::optional<Event> eventFor(const Event& event, const View& view, const PixelMask& mask) {
    const bool own = event.seat == view.seat;
    const auto seen = [&] {
        return event.place
                   ? event.place->maze == view.maze && lookoutOf(view, mask).sees(pixelOf(event.place->position))
                   : findById(view.things, event.entity != 0 ? event.entity : event.seat) != nullptr;
    };
    switch (eventTypeOf(event.kind).audience) {
    case EventType::Audience::Owner:
        return own ? std::optional(event) : std::nullopt;
    case EventType::Audience::Witnesses:
        return own || seen() ? std::optional(event) : std::nullopt;
    case EventType::Audience::OtherWitnesses:
        return !own && seen() ? std::optional(event) : std::nullopt;
    case EventType::Audience::Everyone:
        return own ? event : Event{.kind = event.kind, .seat = event.seat, .amount = event.amount, .tick = event.tick};
    case EventType::Audience::Server:
    case EventType::Audience::Spectators:
        break;
    }
    return std::nullopt;
}

void Visibility::beginFloor(const World& world) {
    m_torchPixels = world.tuning.torchRadius / pixelUnits;
    m_settled.clear();
    m_mazes.clear();
    for (const auto& mask : world.mazes) {
        m_mazes.push_back({.mask = mask,
                           .revealed = std::vector<std::vector<Tile>>(maxSeats),
                           .revealedTo = Grid<SeatSet>(mask->size()),
                           .ways = NavGraph(*mask, CollisionDisc(world.tuning.bodyRadiusPixels))});
    }
    m_props = {};
    m_hasBarriers = std::ranges::any_of(world.traits->features,
                                        [](const Feature* feature) { return feature->barriers != nullptr; });
}

void Visibility::update(const World& world) {
    if (std::exchange(m_floor, world.stage.floor) != world.stage.floor) {
        beginFloor(world);
    }
    m_propsStale = true;
    m_settled.resize(seatsUsed(world));
    for (const auto& walker : world.walkers) {
        const Transform& racer = world.transforms.at(walker.id);
        const Tile tile = tileOf(racer.position);
        Settled& settled = m_settled[static_cast<std::size_t>(walker.id)];
        const int coins = m_hasBarriers ? world.scores.at(walker.id).coins : 0;
        const bool shortTorch = walker.component.torchRadius.has_value();
        if ((settled.maze == racer.maze && settled.tile == tile && settled.coins == coins &&
             settled.shortTorch == shortTorch) ||
            world.scores.at(walker.id).finishedAt.value_or(world.tick) < world.tick) {
            continue;
        }
        Maze& maze = m_mazes.at(static_cast<std::size_t>(racer.maze));
        if (settled.coins != coins) { // A barrier has gone, so an old place may lead somewhere new.
            std::ranges::for_each(maze.spots, [&](Spot& spot) { spot.stoodOn &= ~seatBit(walker.id); });
        }
        const bool whole = maze.ways.patchCount(tile) == 1;
        const Patch patch = (whole ? maze.ways.mainPatch(tile) : maze.ways.patchAt(pixelOf(racer.position))).value();
        settled = {whole ? racer.maze : Transform::nowhere, tile, coins, shortTorch};
        if (shortTorch || addSeat(maze.spots[patch].stoodOn, walker.id)) {
            lookFrom(patch, tileMarginSteps(world.tuning), beginSearch(world, walker.id), maze);
        }
    }
    for (const Feature* feature : world.traits->features) {
        for (const Prop& light : feature->floodlights != nullptr ? feature->floodlights(world) : std::vector<Prop>{}) {
            shine(world, light);
        }
    }
}

void Visibility::Maze::reveal(Tile tile, Seat seat) {
    if (addSeat(revealedTo[tile], seat)) {
        revealed[static_cast<std::size_t>(seat)].push_back(tile);
    }
}

void Visibility::shine(const World& world, const Prop& floodlight) {
    Maze& maze = m_mazes.at(static_cast<std::size_t>(floodlight.maze));
    const int reach = typeOf(floodlight.thing.kind).floodRadius / tileUnits + 1;
    for (const auto& walker : world.walkers) {
        const Transform& racer = world.transforms.at(walker.id);
        if (racer.maze != floodlight.maze || !floodlights(floodlight.thing, racer.position) ||
            !inMaze(world, walker.id)) {
            continue;
        }
        forEachTile({2 * reach + 1, 2 * reach + 1}, [&](Tile offset) {
            const Tile tile = tileOf(floodlight.thing.position) + offset - Tile{reach, reach};
            if (maze.revealedTo.contains(tile) && floodlights(floodlight.thing, centreOf(tile))) {
                maze.reveal(tile, walker.id);
            }
        });
    }
}

void Visibility::retrace(Seat seat, const Trail& trail) {
    for (const RouteStep& step : trail) {
        Maze& maze = m_mazes.at(static_cast<std::size_t>(step.maze));
        if (const std::optional<Patch> patch = maze.ways.mainPatch(step.tile)) {
            lookFrom(*patch, 0, {seat, ++m_searches}, maze);
        }
    }
}

Visibility::SightSearch Visibility::beginSearch(const World& world, Seat seat) {
    SightSearch search{seat, ++m_searches, {}, world.walkers.at(seat).torchRadius};
    for (const Feature* feature : world.traits->features) {
        if (feature->barriers != nullptr) {
            std::ranges::copy(feature->barriers(world, seat), std::back_inserter(search.barriers));
        }
    }
    return search;
}

std::vector<Visibility::Run> Visibility::runsOf(const std::vector<Tile>& tiles) {
    std::vector<Run> runs;
    for (const Tile tile : tiles) {
        if (runs.empty() || tile != Tile{runs.back().x + runs.back().length, runs.back().y}) {
            runs.push_back({static_cast<std::uint16_t>(tile.x), static_cast<std::uint16_t>(tile.y)});
        }
        ++runs.back().length;
    }
    runs.shrink_to_fit();
    return runs;
}

void Visibility::lookFrom(Patch patch, int stepsLeft, const SightSearch& search, Maze& maze) const {
    NavGraph& ways = maze.ways;
    const Seat seat = search.seat;
    const Pixel anchor = ways.anchorOf(patch);
    Spot& spot = maze.spots[patch];
    const auto bars = [&](const Barrier& barrier) { return within(barrier.nearestTo(anchor), anchor, 2); };
    if ((spot.search == search.number && spot.stepsLeft >= stepsLeft) || std::ranges::any_of(search.barriers, bars)) {
        return;
    }
    spot.search = search.number;
    spot.stepsLeft = stepsLeft;
    if (search.shortTorch || addSeat(spot.lookedFrom, seat)) {
        if (spot.inSight.empty()) {
            spot.inSight = runsOf(tilesInSight(*maze.mask, ways.tileOf(patch), ways.pixelsOf(patch), m_torchPixels));
        }
        for (const Run run : spot.inSight) {
            for (Tile seen{run.x, run.y}; seen.x < run.x + run.length; ++seen.x) {
                // Either tile's corner may be that much nearer than its centre.
                if (!search.shortTorch ||
                    within(centreOf(seen), centreOf(ways.tileOf(patch)), *search.shortTorch + tileUnits * 3 / 2)) {
                    maze.reveal(seen, seat);
                }
            }
        }
    }
    if (stepsLeft > 0) {
        ways.forEachLink(patch, [&](Patch next, Tile /*step*/) { lookFrom(next, stepsLeft - 1, search, maze); });
    }
}

const std::vector<Tile>& Visibility::revealed(Seat seat, int maze) const {
    return m_mazes.at(static_cast<std::size_t>(maze)).revealed.at(static_cast<std::size_t>(seat));
}

void Visibility::prefetch() const {
    prefetchItems(m_settled);
    for (std::size_t seat = 0; seat < m_settled.size(); ++seat) {
        if (const int index = m_settled[seat].maze; index != Transform::nowhere) {
            const Maze& maze = m_mazes[static_cast<std::size_t>(index)];
            prefetchObject(maze.revealed[seat]);
        }
    }
    m_props.prefetch();
}

const std::vector<Prop>& Visibility::props(const World& world) const {
    if (std::exchange(m_propsStale, false)) {
        m_props.update(world);
    }
    return m_props.all();
}

void Visibility::describe(const World& world, Seat seat, View& view) const {
    buildView(world, props(world), seat,
              &m_mazes.at(static_cast<std::size_t>(world.transforms.at(seat).maze)).revealedTo, view);
}

} // namespace mazerace
