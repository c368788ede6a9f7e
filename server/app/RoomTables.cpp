#include "server/app/RoomTables.hpp"

#include "common/base/Text.hpp"
#include "common/cli/Flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mazerace::server {

namespace {

constexpr std::size_t maxTables = 64; ///< Of each kind, and in one rotation.

/// One table's options, read by the same readers as the flags of those names.
struct TableReader {
    cli::Configuration configuration{""};
    cli::CommandLine line{"", "", "", &configuration};
};

cli::FlagReader mapNamed(MatchOptions& match, const std::vector<std::shared_ptr<const Map>>& maps) {
    const auto read = [&match, &maps](const std::string& text) -> Result<> {
        std::vector<std::string> names;
        std::ranges::transform(maps, std::back_inserter(names), [](const auto& map) { return foldCase(map->name); });
        const std::string wanted = foldCase(cleanText(text, Map::maxNameCharacters));
        const auto index = static_cast<std::size_t>(std::ranges::find(names, wanted) - names.begin());
        match.map = MapChoice::of(index < maps.size() ? maps[index] : nullptr);
        return match.map || wanted.empty()
                   ? Result<>{}
                   : failure(fmt::format("\"{}\" is not one of the maps: {}", wanted, fmt::join(names, ", ")));
    };
    return {read, cli::FlagReader::Kind::Text, [] { return std::nullopt; }};
}

void declareStep(cli::CommandLine& line, MatchOptions& match, const RoomSettings& room) {
    cli::addMatchFlags(line, match);
    line.option("--map NAME", mapNamed(match, room.maps), "");
}

void declareRoom(cli::CommandLine& line, OwnRoom& room) {
    line.option("--name TEXT", cli::text(room.name, protocol::maxNameCharacters), "");
    addSeatFlags(line, room.settings);
    declareStep(line, room.settings.match, room.settings);
}

void declareCup(cli::CommandLine& line, community::PlannedCup& cup, int& signUpMinutes) {
    const auto schedule = [&cup](const std::string& text) {
        return community::parseSchedule(text).map([&](community::CupSchedule read) { cup.schedule = read; });
    };
    line.option("--name TEXT", cli::text(cup.rules.name, protocol::maxServerNameCharacters), "");
    line.option("--schedule WHEN", {schedule, cli::FlagReader::Kind::Text, [] { return std::nullopt; }}, "");
    line.option("--sign-up-minutes N", cli::integer(signUpMinutes, 1, 7 * 24 * 60), "");
    line.option("--check-in-seconds N",
                cli::integer(cup.rules.checkInSeconds, 1, community::CupRules::maxCheckInSeconds), "");
    line.option("--heat-size N", cli::integer(cup.rules.heatSize, 2, maxSeats), "");
    line.option("--advance N", cli::integer(cup.rules.advance, 1, maxSeats / 2), "");
    cli::addMatchFlags(line, cup.rules.match);
}

Result<> at(const cli::ConfigEntry& table, const Result<>& result) {
    return result ? result : failure(fmt::format("{}: {}: {}", table.place, table.key, result.error().message));
}

/// What the table itself says must go together. What it inherits gives way to its mode.
Result<> settleMatch(MatchOptions& match, const cli::ConfigEntry& table, const cli::Configuration& given) {
    const MatchOptions fitted = fittedToMode(match);
    const auto keepIfGiven = [&](const char* flag, auto MatchOptions::* field) {
        match.*field = given.isGiven(flag) ? match.*field : fitted.*field;
    };
    keepIfGiven("--map", &MatchOptions::map);
    keepIfGiven("--generator", &MatchOptions::generator);
    keepIfGiven("--maze-size", &MatchOptions::mazeCells);
    return at(table, checkOptions(match));
}

Result<> readRotation(const std::vector<cli::ConfigEntry>& steps, RoomSettings& room) {
    for (const cli::ConfigEntry& step : steps) {
        MatchOptions match = room.match;
        TableReader reader;
        declareStep(reader.line, match, room);
        Result<> read = room.rotation.size() == maxTables
                            ? at(step, failure(fmt::format("there may be at most {}", maxTables)))
                            : reader.configuration.loadTable(step).and_then(
                                  [&] { return settleMatch(match, step, reader.configuration); });
        if (!read) {
            return read;
        }
        room.rotation.push_back(std::move(match));
    }
    room.match = room.rotation.empty() ? room.match : room.rotation.front();
    return {};
}

template <typename Others, typename NameOf>
Result<> checkName(const std::string& name, const Others& others, NameOf nameOf) {
    if (others.size() == maxTables) {
        return failure(fmt::format("there may be at most {}", maxTables));
    }
    if (std::ranges::any_of(
            others, [&](const auto& other) { return foldCase(std::invoke(nameOf, other)) == foldCase(name); })) {
        return failure(fmt::format("another is already called \"{}\"", name));
    }
    return name.empty() ? failure("it needs a name") : Result<>{};
}

Result<> readRoom(const cli::ConfigEntry& table, ServerConfig& config) {
    OwnRoom room{{}, config.room};
    room.settings.fixed = true;
    TableReader reader;
    cli::Configuration& given = reader.configuration;
    declareRoom(reader.line, room);
    return given.loadTable(table)
        .and_then([&] { return at(table, checkName(room.name, config.ownRooms, &OwnRoom::name)); })
        .and_then([&] { return fitToSeats(room.settings, given); })
        .and_then([&] { return settleMatch(room.settings.match, table, given); })
        .and_then([&] { return readRotation(given.tables(), room.settings); })
        .map([&] { config.ownRooms.push_back(std::move(room)); });
}

Result<> readCup(const cli::ConfigEntry& table, ServerConfig& config) {
    community::PlannedCup cup{{.name = "", .match = config.room.match, .advance = 0}};
    community::CupRules& rules = cup.rules;
    rules.match.map.reset();
    int signUpMinutes = cup.signUpSeconds / 60;
    TableReader reader;
    declareCup(reader.line, cup, signUpMinutes);
    const auto nameOf = [](const community::PlannedCup& other) { return other.rules.name; };
    return reader.configuration.loadTable(table)
        .and_then([&] { return at(table, checkName(rules.name, config.cups, nameOf)); })
        .and_then([&] { return settleMatch(rules.match, table, reader.configuration); })
        .and_then([&] {
            rules.advance =
                rules.advance > 0 ? rules.advance : std::min(community::CupRules{}.advance, rules.heatSize / 2);
            cup.signUpSeconds = signUpMinutes * 60;
            return at(table, community::checkRules(rules));
        })
        .map([&] { config.cups.push_back(std::move(cup)); });
}

} // namespace

void addSeatFlags(cli::CommandLine& line, RoomSettings& room) {
    line.option("--seats N", cli::integer(room.seats, 1, maxSeats), "Players in each room (default 8)");
    line.option("--min-players N", cli::integer(room.minPlayers, 1, maxSeats), "Players needed to start (default 1)");
    line.option("--bots N", cli::integer(room.fillTo, 0, maxSeats), "Fills each match up to N racers (default 0)");
    line.option("--bot-skill SKILL", cli::named(room.botSkill, bots::skillNames, &bots::SkillName::skill),
                "easy, normal, expert, blind, tail or wander (default normal)");
}

Result<> fitToSeats(RoomSettings& room, const cli::Configuration& configuration) {
    for (const auto& [flag, value] : {std::pair("--min-players", &room.minPlayers), {"--bots", &room.fillTo}}) {
        if (*value > room.seats && configuration.isGiven(flag)) {
            return failure(fmt::format("{} {} is more than {} {}", configuration.originOf(flag), *value,
                                       configuration.originOf("--seats"), room.seats));
        }
        *value = std::min(*value, room.seats);
    }
    return {};
}

void declareTables(cli::Configuration& configuration) {
    OwnRoom room;
    TableReader step;
    declareStep(step.line, room.settings.match, room.settings);
    TableReader ofRoom;
    declareRoom(ofRoom.line, room);
    ofRoom.configuration.declareTables({.name = "rotation", .fields = step.configuration.keys()});
    configuration.declareTables({.name = "room", .fields = ofRoom.configuration.keys()});

    community::PlannedCup cup;
    int minutes = 0;
    TableReader ofCup;
    declareCup(ofCup.line, cup, minutes);
    std::vector<cli::ConfigKey> keys = ofCup.configuration.keys();
    std::erase_if(keys, [](const cli::ConfigKey& key) { return key.name == "seed"; }); // A cup's mazes are secret.
    configuration.declareTables({.name = "cup", .fields = keys});
}

Result<> readTables(const cli::Configuration& configuration, ServerConfig& config) {
    Result<> read;
    for (const cli::ConfigEntry& table : configuration.tables()) {
        read = read.and_then([&] { return table.key == "room" ? readRoom(table, config) : readCup(table, config); });
    }
    return read;
}

} // namespace mazerace::server
