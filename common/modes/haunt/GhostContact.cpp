#include "common/modes/haunt/GhostContact.hpp"

#include "common/modes/haunt/Ghosts.hpp"
#include "common/modes/haunt/HauntRules.hpp"
#include "common/modes/haunt/LaneMovement.hpp"
#include "common/sim/TieBreaking.hpp"
#include "common/sim/Walking.hpp"
#include "common/sim/entities/PositionHistory.hpp"

namespace mazerace::haunt {
namespace {

constexpr Tick ticksPerLagStep = 4;

void followLags(World& world, const Inputs& inputs, const Events& events) {
    const bool orbEaten = happened(events, event::orbEaten);
    for (auto& [seat, hunted] : world.table<GhostContact>()) {
        const Tick claimed = std::clamp<Tick>(inputs[seat].hands.lag, 1, PositionHistory::longestLag);
        if (hunted.lag == 0) {
            hunted.lag = claimed;
        } else if (world.tick % ticksPerLagStep == 0) {
            hunted.lag += sign(claimed - hunted.lag);
        }
        hunted.ghostsEaten = orbEaten ? 0 : hunted.ghostsEaten;
    }
}

void eatGhost(World& world, EntityId id, Seat seat, Events& events) {
    MazeGhost& ghost = world.table<MazeGhost>().at(id);
    const int points = firstGhostPoints << std::min(world.table<GhostContact>().at(seat).ghostsEaten++, 3);
    addPoints(world.scores.at(seat), points);
    changeState(ghost, GhostState::Eaten, world.tick);
    ghost.look.eatenBy = seat;
    ghost.look.bonus = points / 100;
    events.push_back({event::ghostEaten, seat, points, id});
}

void takeLife(World& world, Seat seat, Events& events) {
    Score& score = world.scores.at(seat);
    score.lives = score.lives.value() - 1;
    world.walkers.at(seat).stunnedAt = world.tick;
    world.table<Rover>().at(seat) = {};
    events.push_back({event::stunned, seat});
}

} // namespace

void meetGhosts(World& world, const Inputs& inputs, Events& events) {
    followLags(world, inputs, events);
    const std::vector<Claimant> players = freeRacersOf(world);
    for (auto& [id, ghost] : world.table<MazeGhost>()) {
        std::vector<Claimant> eaters;
        for (const auto& [seat, position] : players) {
            const Tick seenAt = std::max(world.tick - world.table<GhostContact>().at(seat).lag, 0);
            const Vec gap =
                world.mask(0).lap().nearest(world.table<PositionHistory>().at(id).at(seenAt), position) - position;
            if (!within(gap, {}, catchRadius)) {
                continue;
            }
            // The player has the benefit of whichever is kinder: how the ghost looked, or how it is.
            const GhostState seen = ghost.stateAt(seenAt);
            const GhostState now = ghost.look.state;
            if (now == GhostState::Frightened || (seen == GhostState::Frightened && isDangerous(now))) {
                eaters.push_back({seat, gap});
            } else if (isDangerous(seen) && isDangerous(now) &&
                       !stunnedAt(world.walkers.at(seat), world.tuning, world.tick - world.tuning.graceTicks)) {
                takeLife(world, seat, events);
            }
        }
        if (!eaters.empty()) {
            eatGhost(world, id, settleClaim(world, id, {}, eaters), events);
        }
    }
}

void restartCaught(World& world, Events& events) {
    bool restarted = false;
    for (const auto& [seat, walker] : world.walkers) {
        if (walker.stunnedAt == world.tick - world.tuning.stunTicks / 2 && !world.scores.at(seat).isOut()) {
            world.transforms.at(seat) = world.start;
            events.push_back({event::respawned, seat});
            restarted = true;
        }
    }
    if (restarted && freeRacersOf(world).empty()) {
        lineUpGhosts(world);
    }
}

} // namespace mazerace::haunt
