#include "common/modes/haunt/Ghosts.hpp"

#include "common/base/Random.hpp"
#include "common/modes/haunt/HauntRules.hpp"
#include "common/sim/Walking.hpp"
#include "common/sim/entities/PositionHistory.hpp"

namespace mazerace::haunt {
namespace {

const GhostDen& denOf(const World& world) {
    return world.table<GhostDen>().begin()->component;
}

Tile hearthOf(const World& world) {
    return tileOf(world.transforms.at(world.table<GhostDen>().begin()->id).position);
}

Tile porchOf(const World& world) {
    return denOf(world).gate + stepOf(Side::Up);
}

Tile cornerFor(GhostRole role, Tile size) {
    const bool right = role == GhostRole::Chaser || role == GhostRole::Flanker;
    const bool top = role == GhostRole::Chaser || role == GhostRole::Ambusher;
    return {right ? size.x - 1 : 0, top ? 0 : size.y - 1};
}

/// Ties go by place and heading, and so not by seat.
std::optional<Seat> nearestPrey(const World& world, Vec from) {
    const auto rank = [&](Seat seat) {
        const Vec place = world.transforms.at(seat).position;
        return std::tuple(lengthSquared(place - from), place, world.table<Rover>().at(seat).heading);
    };
    std::optional<Seat> nearest;
    for (const auto& [seat, walker] : world.walkers) {
        if (inMaze(world, seat) && !stunnedAt(walker, world.tuning, world.tick) &&
            (!nearest || rank(seat) < rank(*nearest))) {
            nearest = seat;
        }
    }
    return nearest;
}

GhostState stateOfHunt(const World& world) {
    const Tick scatter = scatterTicks(world.stage.floor);
    return denOf(world).huntedTicks % (scatter + chaseTicks) < scatter ? GhostState::Scatter : GhostState::Chase;
}

/// What the clock and the orbs make of it. The den and the players change its state elsewhere.
void followClock(const World& world, MazeGhost& ghost, bool orbEaten) {
    const GhostState state = ghost.look.state;
    if (state == GhostState::InDen || state == GhostState::Eaten) {
        return;
    }
    if (HauntState::of(world.stage).dotsLeft == 0) {
        changeState(ghost, GhostState::Eaten, world.tick);
    } else if (orbEaten) {
        changeState(ghost, GhostState::Frightened, world.tick);
    } else if (state != GhostState::Frightened || world.tick >= HauntState::of(world.stage).frightEndsAt) {
        changeState(ghost, stateOfHunt(world), world.tick);
    }
}

int speedOf(const World& world, GhostState state, Tile tile) {
    const bool inTunnel = std::min(tile.x, world.mask(0).size().x - 1 - tile.x) < tunnelTiles &&
                          !world.mask(0).solid(middleOf({0, tile.y}));
    const int percent =
        std::min(state == GhostState::Frightened ? frightenedPercent : 100, inTunnel ? tunnelPercent : 100);
    return ghostSpeed(world.stage.floor) * percent / 100;
}

void roam(World& world, EntityId id, MazeGhost& ghost) {
    const Lanes lanes(world.mask(0), world.tuning.bodyRadiusPixels);
    Vec& place = world.transforms.at(id).position;
    Side& heading = ghost.look.heading;
    lanes.follow(place, heading, speedOf(world, ghost.look.state, tileOf(place)), [&](Tile tile) {
        std::vector<Side> ways;
        for (const Side side : {Side::Up, Side::Left, Side::Down, Side::Right}) {
            if (side != opposite(heading) && lanes.leads(tile, side)) {
                ways.push_back(side);
            }
        }
        if (ways.size() <= 1) {
            return ways.empty() ? opposite(heading) : ways.front();
        }
        if (ghost.look.state == GhostState::Frightened) {
            return Random(world.options.seed, "fright", world.tick, id).pick(ways);
        }
        const Tile target = targetOf(world, id);
        return std::ranges::min(ways, {}, [&](Side side) { return lengthSquared(tile + stepOf(side) - target); });
    });
}

/// By the shortest way, through the gate. True once it is there.
bool travel(World& world, EntityId id, MazeGhost& ghost, Tile goal, int speed) {
    const Lanes lanes(world.mask(0), world.tuning.bodyRadiusPixels, denOf(world).gate);
    return !lanes.follow(world.transforms.at(id).position, ghost.look.heading, speed, [&](Tile tile) {
        const Grid<int> steps = lanes.stepsFrom(goal);
        const auto* nearer = std::ranges::find_if(allSides, [&](Side side) {
            return steps.valueOr(lanes.next(tile, side), Lanes::unreachable) == steps[tile] - 1;
        });
        return tile != goal && nearer != allSides.end() ? std::optional(*nearer) : std::nullopt;
    });
}

void move(World& world, EntityId id, MazeGhost& ghost) {
    const auto [dotsLeft, frightEndsAt] = HauntState::of(world.stage);
    if (ghost.look.state == GhostState::Eaten) {
        if (travel(world, id, ghost, hearthOf(world), eatenSpeed)) {
            changeState(ghost, GhostState::InDen, world.tick);
            ghost.leavesAt = world.tick + restTicks;
        }
    } else if (ghost.look.state != GhostState::InDen) {
        roam(world, id, ghost);
    } else if (world.tick >= ghost.leavesAt && dotsLeft > 0 && travel(world, id, ghost, porchOf(world), denSpeed)) {
        // An orb counts for those that were waiting, but not for one that it has been the end of.
        const bool scared =
            world.tick < frightEndsAt && ghost.changedAt <= frightEndsAt - FrightLength::of(world.stage);
        changeState(ghost, scared ? GhostState::Frightened : stateOfHunt(world), world.tick);
    }
}

} // namespace

void lineUpGhosts(World& world) {
    world.table<GhostDen>().begin()->component.huntedTicks = 0;
    world.stage.shared.edit<HauntState>().frightEndsAt = 0;
    const Tick from = std::max(world.tick + world.tuning.stunTicks / 2, world.stage.startsAt);
    for (auto& [id, ghost] : world.table<MazeGhost>()) {
        const GhostRole role = ghost.look.role;
        const auto order = static_cast<int>(role);
        const Tile tile =
            role == GhostRole::Chaser ? denOf(world).gate + stepOf(Side::Down) : hearthOf(world) + Tile{order - 2, 0};
        ghost = {.look = {role}, .changedAt = world.tick, .leavesAt = from + order * releaseGapTicks};
        world.transforms.at(id).position = centreOf(tile);
        world.table<PositionHistory>().set(id, PositionHistory::standingAt(centreOf(tile)));
    }
}

Tile targetOf(const World& world, EntityId ghost) {
    const GhostLook& look = world.table<MazeGhost>().at(ghost).look;
    const Vec here = world.transforms.at(ghost).position;
    const Tile corner = cornerFor(look.role, world.mask(0).size());
    const std::optional<Seat> prey = look.state == GhostState::Chase ? nearestPrey(world, here) : std::nullopt;
    if (!prey) {
        return corner;
    }
    const Tile player = tileOf(world.transforms.at(*prey).position);
    switch (look.role) {
    case GhostRole::Ambusher:
        return player + stepOf(world.table<Rover>().at(*prey).heading) * ambushTiles;
    case GhostRole::Flanker:
        return player * 2 - tileOf(world.transforms.at(world.table<MazeGhost>().begin()->id).position);
    case GhostRole::Drifter:
        return within(player, tileOf(here), drifterShyTiles) ? corner : player;
    case GhostRole::Chaser:
        break;
    }
    return player;
}

void changeState(MazeGhost& ghost, GhostState state, Tick tick) {
    GhostLook& look = ghost.look;
    if (state == look.state) {
        return;
    }
    const bool turnsBack = look.state != GhostState::InDen && state != GhostState::InDen && state != GhostState::Eaten;
    ghost.stateBefore = look.state;
    ghost.changedAt = tick;
    look = {look.role, state, turnsBack ? opposite(look.heading) : look.heading};
}

void runGhosts(World& world, const Events& events) {
    const bool orbEaten = happened(events, event::orbEaten);
    world.table<GhostDen>().begin()->component.huntedTicks +=
        world.tick >= HauntState::of(world.stage).frightEndsAt ? 1 : 0;
    for (auto& [id, ghost] : world.table<MazeGhost>()) {
        followClock(world, ghost, orbEaten);
        move(world, id, ghost);
    }
}

} // namespace mazerace::haunt
