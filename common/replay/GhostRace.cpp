#include "common/replay/GhostRace.hpp"

namespace mazerace::replay {

Input Ghost::inputAt(const Stage& stage, Tick tick) const {
    const auto floor = static_cast<std::size_t>(stage.floor - 1);
    const Tick raced = tick - stage.startsAt - 1;
    return floor < floors.size() && raced >= 0 && raced < std::ssize(floors[floor])
               ? floors[floor][static_cast<std::size_t>(raced)]
               : Input{};
}

Result<GhostRace> ghostRaceOf(const Replay& replay, std::optional<Seat> only) {
    GhostRace race{replay.setup().options};
    if (const Result<const Mode*> mode = modeToRepeatRuns(race.options, replay.setup().rulesVersion); !mode) {
        return failure("cannot race it: " + mode.error().message);
    }
    if (traitsOf(race.options.mode).sharesMaze(race.options)) {
        return failure("cannot race it: ghosts need a race with Items off, or Spelunk with Enemies off");
    }
    if (race.options.floors != 0) {
        race.options.floors = std::min(race.options.floors, static_cast<int>(replay.floors().size()));
    }

    // One seat is the player's.
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < std::ssize(replay.roster().racers) && seats.size() + 1 < maxSeats; ++seat) {
        if (only.value_or(seat) == seat) {
            seats.push_back(seat);
            protocol::Racer who = replay.roster().racers[static_cast<std::size_t>(seat)];
            who.ghost = true;
            race.ghosts.push_back({who, std::vector<std::vector<Input>>(replay.floors().size())});
        }
    }
    InputTrack track(replay);
    for (Tick tick = 1; tick <= replay.lastTick() && track.advance(); ++tick) {
        const std::size_t floor = replay.floorAt(tick);
        for (std::size_t ghost = 0; ghost < seats.size() && replay.floors()[floor].stage.racingAt(tick); ++ghost) {
            race.ghosts[ghost].floors[floor].push_back(track.inputs()[seats[ghost]]);
        }
    }
    return race;
}

} // namespace mazerace::replay
