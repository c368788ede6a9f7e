#include "server/core/rooms/RoomOptions.hpp"

#include "common/base/Dates.hpp"
#include "common/maze/generators/Generators.hpp"
#include "common/sim/mode/Daily.hpp"

#include <fmt/core.h>

namespace mazerace::server {

protocol::RoomOptions optionsOf(const RoomSettings& settings, const RoomMembers& members) {
    const MatchOptions match = fittedToMode(settings.match);
    return {match.mode,
            match.floors,
            match.mazeCells.value_or(0),
            match.timeLimitSeconds.value_or(0),
            static_cast<int>(members.bots(settings).size()),
            std::string(bots::describe(settings.botSkill).name),
            match.map ? match.map->name : "",
            match.enemies,
            settings.liveSpectators(),
            match.items,
            settings.dailyDate,
            settings.leaderSeed};
}

std::string whyUnrated(const RoomSettings& settings, const RoomMembers& members) {
    const MatchOptions match = fittedToMode(settings.match);
    const bool started = std::ranges::any_of(members, [](const Member& member) { return member.seat.has_value(); });
    std::set<std::string_view> identities;
    for (const Member& member : members) {
        if (member.seat || !started) {
            identities.insert(member.id.identity);
        }
    }
    const char* is = started ? "was" : "is";
    if (settings.resumedRun) {
        return "it was resumed from a save";
    }
    if (settings.daily()) {
        return "the daily maze can be learned";
    }
    if (settings.speed > 1) {
        return fmt::format("the server {} sped up", is);
    }
    if (!match.seed.empty() || !settings.leaderSeed.empty()) {
        return "the seed was chosen";
    }
    if (match.map) {
        return fmt::format("it {} on a map, which can be learned", is);
    }
    if (settings.liveSpectators()) {
        return fmt::format("anyone {} free to watch it live", is);
    }
    if (match.mazeCells || match.timeLimitSeconds) {
        return fmt::format("the {} was chosen", match.mazeCells ? "maze size" : "time limit");
    }
    return identities.size() + members.bots(settings).size() < 2 ? fmt::format("there {} nobody to race against", is)
                                                                 : "";
}

std::string whyNoBests(const RoomSettings& settings) {
    if (settings.speed > 1) {
        return "the server is sped up";
    }
    return settings.liveSpectators() ? "anyone is free to watch live" : "";
}

RoomSettings forDaily(RoomSettings settings) {
    settings.dailyDate = dateOf(settings.unixTime());
    settings.match = dailyOptions(settings.dailyDate);
    settings.seats = 1;
    settings.minPlayers = 1;
    settings.bots = 0;
    settings.ghosts.clear();
    return settings;
}

void advanceRotation(RoomSettings& settings) {
    if (!settings.rotation.empty()) {
        settings.rotationStep = (settings.rotationStep + 1) % settings.rotation.size();
        settings.match = settings.rotation[settings.rotationStep];
    }
}

RoomSettings withChoicesOf(const RoomSettings& old, RoomSettings next) {
    if (old.daily()) {
        next = forDaily(std::move(next));
        next.dailyDate = old.dailyDate; // DailyRuns moves it on, with the ghost.
        next.match = old.match;
        next.ghosts = old.ghosts;
    } else if (old.optionsChosen && !next.fixed) {
        next.optionsChosen = true;
        next.match = old.match;
        next.leaderSeed = old.leaderSeed;
        next.bots = old.bots;
        next.botSkill = old.botSkill;
        next.leaderAllowsLive = old.leaderAllowsLive && next.spectating != Spectating::Casters;
        const auto map = std::ranges::find(next.maps, old.match.map ? old.match.map->name : "", &Map::name);
        next.match.map = MapChoice::of(map != next.maps.end() ? *map : nullptr);
    } else if (next.rotation == old.rotation && !next.rotation.empty()) {
        next.rotationStep = old.rotationStep;
        next.match = next.rotation.at(next.rotationStep);
    }
    return next;
}

Result<RoomSettings> withOptions(RoomSettings settings, const RoomMembers& members,
                                 const protocol::RoomOptions& options) {
    const protocol::RoomOptions old = optionsOf(settings, members);
    const Mode* mode = settings.findMode(options.mode);
    const auto* skill = std::ranges::find(bots::skillNames, options.botSkill, &bots::SkillName::name);
    const bool sizeAllowed = options.mazeCells == 0 || options.mazeCells == old.mazeCells ||
                             (options.mazeCells >= minMazeCells && options.mazeCells <= protocol::maxLobbyMazeCells);
    if (settings.daily()) {
        return failure("the daily maze is the same for everyone");
    }
    if (!settings.ghosts.empty()) {
        return failure("ghosts can only run the match that they were recorded in");
    }
    if (mode == nullptr || !mode->traits().listed || skill == bots::skillNames.end()) {
        return failure("this server does not have that mode or that skill");
    }
    const auto map = std::ranges::find(settings.maps, options.map, &Map::name);
    if (!options.map.empty() && map == settings.maps.end()) {
        return failure("this server does not have that map");
    }
    if (!sizeAllowed || options.floors > maxFloors || options.timeLimitSeconds > maxTimeLimitSeconds) {
        return failure(fmt::format("a match has at most {} floors of {} seconds, in mazes of {} to {} cells", maxFloors,
                                   maxTimeLimitSeconds, minMazeCells, protocol::maxLobbyMazeCells));
    }
    if (options.liveSpectators && settings.spectating == Spectating::Casters) {
        return failure("only casters may watch on this server");
    }
    const auto unlessZero = [](int value) { return value != 0 ? std::optional(value) : std::nullopt; };
    settings.match.mode = options.mode;
    settings.match.floors = options.floors;
    settings.match.enemies = options.enemies;
    settings.match.items = options.items;
    settings.match.mazeCells = unlessZero(options.mazeCells);
    settings.match.timeLimitSeconds = unlessZero(options.timeLimitSeconds);
    settings.match.map = MapChoice::of(map != settings.maps.end() ? *map : nullptr);
    settings.leaderSeed = options.seed;
    settings.optionsChosen = true;
    settings.botSkill = skill->skill;
    settings.leaderAllowsLive = options.liveSpectators;
    if (options.bots != old.bots) {
        settings.bots = options.bots;
    }
    return settings;
}

} // namespace mazerace::server
