#include "common/modes/haunt/HauntBrain.hpp"

#include "common/maze/LineOfSight.hpp"
#include "common/modes/haunt/HauntRules.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::bots {
namespace {

constexpr Tick never = 1 << 20;
constexpr Tick memoryTicks = 75;
constexpr int roomEnough = 12; ///< Tiles that it can flee for.
constexpr int leastRoom = 4;
constexpr Tick ticksToDareATile = 30; ///< It makes do with less room the longer nothing has been eaten.
constexpr Tick calmTicks = 90;        ///< With no ghost nearer than this, it may enter a pocket of the maze.
constexpr int turningBackCost = 3;    ///< In tiles.

/// A meal is worth walking this many tiles further than to a plain dot.
constexpr int ghostWorth = 14;
constexpr int orbWorthWhenHunted = 8;
constexpr int orbWorthWhenSafe = -10;
constexpr int unknownWorth = -2;
constexpr int noMeal = -1000;

struct Prospect {
    int room = 0;
    int appeal = 2 * noMeal;
};

/// A search from a tile that begins with a step to one side, and never turns straight back into that tile.
/// `enter(tile, steps)` says whether to go on from there.
template <typename Enter>
void searchLanes(const Lanes& lanes, Tile size, Tile origin, std::span<const Side> firstSteps, const Enter& enter) {
    Grid<std::uint8_t> seen(size);
    seen[origin] = 1;
    std::vector<std::pair<Tile, int>> queue{{origin, 0}};
    for (std::size_t done = 0; done < queue.size(); ++done) {
        const auto [from, steps] = queue[done];
        for (const Side side : done == 0 ? firstSteps : allSides) {
            const Tile tile = lanes.next(from, side);
            if (seen.contains(tile) && std::exchange(seen[tile], 1) == 0 && lanes.has(tile) && enter(tile, steps + 1)) {
                queue.emplace_back(tile, steps + 1);
            }
        }
    }
}

} // namespace

Input HauntBrain::decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const Tick next = view.tick + 1;
    Input input{.hands = {.lag = Hands::lagOf(view.ticksPredicted + 1)}};
    if (view.own.get<Rover>() == nullptr || !view.stage.racingAt(next) || view.score().isDone() ||
        stunnedAt(view.walker, view.tuning, next)) {
        m_ghosts.clear();
        m_choseIn.reset();
        return input;
    }
    noteGhosts(view, maze->mask());
    m_lastMealAt = std::exchange(m_dotsLeft, HauntState::of(view.stage).dotsLeft) != HauntState::of(view.stage).dotsLeft
                       ? view.tick
                       : m_lastMealAt;

    const Rover& rover = *view.own.get<Rover>();
    const int past = pastCentre(view.position, rover.heading);
    const bool due = past <= 0 && past >= -view.tuning.pickupRadius;
    if (!rover.moving || (due && std::exchange(m_choseIn, tileOf(view.position)) != tileOf(view.position))) {
        const Tile step = stepOf(choose(view, *maze));
        const Input keys = Input::keys(step.x, step.y);
        input.x = keys.x;
        input.y = keys.y;
    }
    return input;
}

void HauntBrain::noteGhosts(const View& view, const PixelMask& mask) {
    for (const Thing& thing : view.things) {
        const Pixel place = pixelOf(view.lap().nearest(thing.position, view.position));
        if (thing.kind == kind::ghost && (m_profile.usesClues || rayArrives(mask, pixelOf(view.position), place))) {
            m_ghosts[thing.id] = {thing.position, GhostLook::from(thing.detail), view.tick};
        }
    }
    std::erase_if(m_ghosts, [&](const auto& known) { return view.tick - known.second.tick > memoryTicks; });
}

/// For each tile, in how many ticks a ghost that is dangerous by then could be at its centre.
Grid<Tick> HauntBrain::ghostArrivals(const View& view, const Lanes& lanes) const {
    const int speed = haunt::ghostSpeed(view.stage.floor);
    const Tick frightLeft = HauntState::of(view.stage).frightEndsAt - view.tick;
    Grid<Tick> arrivals(view.mazeSize, never);
    for (const auto& [id, ghost] : m_ghosts) {
        const GhostState state = ghost.look.state;
        if (state == GhostState::Eaten || state == GhostState::InDen) {
            continue;
        }
        const int headStart = pastCentre(ghost.position, ghost.look.heading) + (view.tick - ghost.tick) * speed;
        const auto note = [&](Tile tile, int steps) {
            const Tick ticks = (steps * tileUnits - headStart) / speed;
            const bool harmless = state == GhostState::Frightened && frightLeft > ticksPerSecond;
            arrivals[tile] = std::min(arrivals[tile], harmless ? std::max(ticks, frightLeft) : ticks);
            return steps < 2 * roomEnough;
        };
        std::vector<Side> onward;
        std::ranges::remove_copy(allSides, std::back_inserter(onward), opposite(ghost.look.heading));
        note(tileOf(ghost.position), 0);
        searchLanes(lanes, view.mazeSize, tileOf(ghost.position), onward, note);
    }
    return arrivals;
}

/// What it is worth to get to each tile.
Grid<int> HauntBrain::meals(const View& view, const KnownMaze& maze, const Lanes& lanes) const {
    Grid<int> worth(view.mazeSize, noMeal);
    for (const Tile tile : maze.tiles()) {
        if (lanes.has(tile) &&
            std::ranges::any_of(allSides, [&](Side side) { return !maze.knows(lanes.next(tile, side)); })) {
            worth[tile] = unknownWorth;
        }
    }
    const auto hunters =
        std::ranges::count_if(m_ghosts, [](const auto& known) { return isDangerous(known.second.look.state); });
    for (const Thing& thing : view.things) {
        if (thing.kind == kind::dot || (thing.kind == kind::exit && HauntState::of(view.stage).dotsLeft == 0)) {
            worth[tileOf(thing.position)] = 0;
        } else if (thing.kind == kind::orb) {
            worth[tileOf(thing.position)] = hunters >= 2 ? orbWorthWhenHunted : orbWorthWhenSafe;
        }
    }
    for (const auto& [id, ghost] : m_ghosts) {
        const Tick reachedIn = 2 * length(ghost.position - view.position) / view.tuning.speed + ticksPerSecond;
        if (ghost.look.state == GhostState::Frightened &&
            HauntState::of(view.stage).frightEndsAt - view.tick > reachedIn && ghost.tick == view.tick) {
            worth[tileOf(ghost.position)] = ghostWorth;
        }
    }
    return worth;
}

Side HauntBrain::choose(const View& view, const KnownMaze& maze) {
    const Lanes lanes(maze.mask(), view.tuning.bodyRadiusPixels);
    const Tile here = tileOf(view.position);
    const Side heading = view.own.read<Rover>().heading;
    const bool heeds = m_random.percent((100 + m_profile.dodgePercent) / 2);
    const Grid<Tick> arrivals = heeds ? ghostArrivals(view, lanes) : Grid<Tick>(view.mazeSize, never);
    const Grid<int> worth = meals(view, maze, lanes);
    const Tick margin = haunt::catchRadius / view.tuning.speed + 8;
    const int roomWanted = std::max(roomEnough - (view.tick - m_lastMealAt) / ticksToDareATile, leastRoom);
    const bool strays = m_random.percent(m_profile.strayPercent);

    Side best = heading;
    std::optional<std::tuple<int, int, int>> bestRank;
    for (const Side side : allSides) {
        if (!lanes.leads(here, side)) {
            continue;
        }
        Prospect prospect{arrivals[here] > calmTicks ? roomWanted : 0};
        searchLanes(lanes, view.mazeSize, here, std::array{side}, [&](Tile tile, int steps) {
            if (steps * tileUnits / view.tuning.speed + margin >= arrivals[tile]) {
                return false;
            }
            // An orb or the unknown is as good as a long way to run.
            const bool refuge = worth[tile] == orbWorthWhenHunted || worth[tile] == unknownWorth;
            prospect.room = std::max(prospect.room, refuge ? roomWanted : std::min(steps, roomWanted));
            prospect.appeal = std::max(prospect.appeal, worth[tile] - steps);
            return true;
        });
        const int appeal = strays ? 0 : prospect.appeal - (side == opposite(heading) ? turningBackCost : 0);
        // Ties go by chance, or bots that start together would stay together.
        if (const std::tuple rank(prospect.room, appeal, m_random.below(100)); rank > bestRank) {
            bestRank = rank;
            best = side;
        }
    }
    return best;
}

} // namespace mazerace::bots
