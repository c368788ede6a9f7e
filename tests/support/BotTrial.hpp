// A match of brains with nothing but the rules, and what each racer did in it. It needs no protocol, so it builds
// wherever the simulation does.
#pragma once

#include "common/bots/LocalBot.hpp"
#include "common/features/items/Components.hpp"
#include "common/sim/Walking.hpp"
#include "common/sim/mode/Mode.hpp"

#include <functional>

namespace mazerace::test {

using MakeBrain = std::function<std::unique_ptr<bots::Brain>(const Random&)>;

inline MakeBrain skilled(bots::Skill skill, std::string_view mode = "race") {
    return [skill, mode](const Random& random) { return bots::makeBrain(mode, skill, random); };
}

struct Trial {
    struct Racer {
        Standing standing;
        std::vector<std::optional<Tick>> floorTicks; ///< Empty for a floor that it did not finish.
        std::vector<int> floorPoints;
        int teleports = 0;
        int floorsTeleported = 0;
        int stuns = 0;
        Tick longestStuck = 0; ///< Pressing a direction, free to move and at no gate, and staying within two pixels.
    };

    void noteFloor(const Mode& mode) {
        for (const Standing& standing : mode.floorStandings(world)) {
            Racer& racer = racers.at(static_cast<std::size_t>(standing.seat));
            racer.floorTicks.push_back(standing.finishTicks);
            racer.floorPoints.push_back(standing.gained);
            racer.floorsTeleported += world.scores.at(standing.seat).teleports > 0 ? 1 : 0;
        }
    }

    std::vector<Racer> racers;
    Events events;
    World world;
};

inline Trial playTrial(const MatchOptions& options, const std::vector<MakeBrain>& brains) {
    const Mode& mode = *findMode(options.mode);
    Trial trial{.world = mode.create(options)};
    World& world = trial.world;
    struct Entrant {
        Seat seat = 0;
        bots::LocalBot driver;
        Vec stuckAt;
        Tick stuckFor = 0;
    };
    std::vector<Entrant> entrants;
    for (const MakeBrain& make : brains) {
        const auto seat = static_cast<Seat>(entrants.size());
        entrants.push_back({seat, bots::LocalBot(make(bots::diceFor(options.seed, seat)))});
        mode.join(world, seat);
    }
    trial.racers.resize(entrants.size());
    const auto racer = [&](Seat seat) -> Trial::Racer& { return trial.racers.at(static_cast<std::size_t>(seat)); };

    for (Visibility vision; !world.over;) {
        vision.update(world);
        Inputs inputs;
        for (Entrant& each : entrants) {
            inputs[each.seat] = each.driver.decide(world, vision, each.seat);
            const Vec position = world.transforms.at(each.seat).position;
            if (!within(position, each.stuckAt, 2 * pixelUnits)) {
                each.stuckAt = position;
                each.stuckFor = 0;
            } else if (!inputs[each.seat].neutral() && inMaze(world, each.seat) &&
                       !stunnedAt(world.walkers.at(each.seat), world.tuning, world.tick + 1)) {
                racer(each.seat).longestStuck = std::max(racer(each.seat).longestStuck, ++each.stuckFor);
            }
        }
        for (const Event& event : mode.step(world, inputs)) {
            trial.events.push_back(event);
            if (event.kind == event::floorEnded) {
                trial.noteFloor(mode);
            } else if (event.kind == event::teleported) {
                ++racer(event.seat).teleports;
            } else if (event.kind == event::stunned) {
                ++racer(event.seat).stuns;
            } else if (event.kind == event::barred) {
                entrants.at(static_cast<std::size_t>(event.seat)).stuckFor = 0;
            }
        }
    }
    for (const Standing& standing : mode.matchStandings(world)) {
        racer(standing.seat).standing = standing;
    }
    return trial;
}

} // namespace mazerace::test
