#include "server/tool/ReplayReports.hpp"

#include "common/base/Dates.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "common/sim/Liveries.hpp"
#include "common/sim/mode/ModeTraits.hpp"
#include "server/pictures/RoutePicture.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>

namespace mazerace::tool {
namespace {

using Json = nlohmann::ordered_json;
using pictures::clockOf;
using replay::Replay;
using replay::Verdict;

constexpr int replayJsonVersion = 1;
static_assert(replay::formatVersion == 1, "with a second format, a Replay must say which its file has");

std::string lineOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

double secondsOf(Tick ticks) {
    return std::round(toSeconds(ticksToDuration(ticks)) * 1000) / 1000;
}

/// How far into its floor's race a tick is. Negative in the countdown.
Tick racedAt(const replay::Replay::Floor& floor, Tick tick) {
    return tick - floor.stage.startsAt;
}

Tick raceLengthOf(const Replay::Floor& floor) {
    return std::max(0, racedAt(floor, std::min(floor.lastTick, floor.stage.endsAt)));
}

std::span<const protocol::Results::Row> resultRows(const std::optional<protocol::Results>& results) {
    return results ? std::span(results->rows) : std::span<const protocol::Results::Row>();
}

/// Null for an option or a value of a later release, which is shown as it is stored.
const GeneratorSetting* knownSetting(const std::string& name, int value) {
    const GeneratorSetting* setting = findSetting(name);
    return setting != nullptr && setting->allows(value) ? setting : nullptr;
}

Json settingsAsJson(const GeneratorSettings& given) {
    Json json = Json::object();
    for (const auto& [name, value] : given) {
        std::string key = name;
        std::ranges::replace(key, '-', '_');
        const GeneratorSetting* setting = knownSetting(name, value);
        if (setting == nullptr || setting->kind == GeneratorSetting::Kind::Whole) {
            json[key] = value;
        } else {
            json[key] =
                setting->kind == GeneratorSetting::Kind::Share ? Json(value / 1000.0) : Json(setting->textOf(value));
        }
    }
    return json;
}

int floorCountOf(const MatchOptions& options) {
    return traitsOf(options.mode).floorCount(options.floors);
}

std::string optionsInWords(const MatchOptions& options) {
    std::string words = fmt::format("--floors {}{}", floorCountOf(options), options.enemies ? "" : " --enemies off");
    if (traitsOf(options.mode).hasItems && !options.items) {
        words += " --items off";
    }
    if (options.map) {
        words += " --map " + options.map->name;
    }
    if (options.generator) {
        words += " --generator " + *options.generator;
    }
    if (options.mazeCells) {
        words += fmt::format(" --maze-size {}", *options.mazeCells);
    }
    if (options.loopsPerMille) {
        words += fmt::format(" --loops {:g}", *options.loopsPerMille / 1000.0);
    }
    for (const auto& [name, value] : options.generatorSettings) {
        const GeneratorSetting* setting = knownSetting(name, value);
        words += fmt::format(" --{} {}", name, setting != nullptr ? setting->textOf(value) : std::to_string(value));
    }
    if (options.timeLimitSeconds) {
        words += fmt::format(" --time-limit {}", *options.timeLimitSeconds);
    }
    return words;
}

// Names come last in a row, so that no width or direction of theirs can disturb it.
std::string floorsTable(const Replay& replay) {
    constexpr auto row = "{:>5}  {:>8}  {:>9}  {:>9}  {}\n";
    std::string table = fmt::format(row, "Floor", "Length", "Finishers", "Best time", "Winner");
    for (int number = 1; const Replay::Floor& floor : replay.floors()) {
        const auto rows = resultRows(floor.results);
        const auto finishers =
            std::ranges::count_if(rows, [](const auto& each) { return each.standing.finishTicks.has_value(); });
        const std::optional<Tick> best = rows.empty() ? std::nullopt : rows.front().standing.finishTicks;
        table +=
            fmt::format(row, number++, clockOf(raceLengthOf(floor)), floor.results ? std::to_string(finishers) : "-",
                        best ? clockOf(*best) : "-", best ? rows.front().racer.name : "-");
    }
    return table;
}

const Standing* standingOf(const Replay& replay, Seat seat) {
    const auto rows = resultRows(replay.results());
    const auto found = std::ranges::find(rows, seat, [](const auto& row) { return row.standing.seat; });
    return found == rows.end() ? nullptr : &found->standing;
}

/// Best first, and then those whom no results name.
std::vector<Seat> rankedSeats(const Replay& replay) {
    std::vector<Seat> seats(replay.roster().racers.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, {}, [&](Seat seat) {
        const Standing* standing = standingOf(replay, seat);
        return standing != nullptr ? standing->place : maxSeats + 1;
    });
    return seats;
}

std::string racersTable(const Replay& replay) {
    constexpr auto row = "{:>5}  {:>6}  {:>6}  {}{}\n";
    std::string table = fmt::format(row, "Place", "Points", "Floors", "Name", "");
    for (const Seat seat : rankedSeats(replay)) {
        const protocol::Racer& racer = replay.roster().racers[static_cast<std::size_t>(seat)];
        const Standing* standing = standingOf(replay, seat);
        const auto cell = [&](int Standing::* field) {
            return standing != nullptr ? std::to_string(standing->*field) : "-";
        };
        table += fmt::format(row, cell(&Standing::place), cell(&Standing::points), cell(&Standing::floorsFinished),
                             racer.name, racer.ghost ? " (ghost)" : "");
    }
    return table;
}

Json floorsJson(const Replay& replay) {
    Json floors = Json::array();
    for (const Replay::Floor& floor : replay.floors()) {
        Json results = floor.results ? Json::array() : Json();
        for (const auto& [racer, standing] : resultRows(floor.results)) {
            results.push_back({{"seat", standing.seat},
                               {"place", standing.place},
                               {"coins", standing.coins},
                               {"points", standing.gained},
                               {"seconds", standing.finishTicks ? Json(secondsOf(*standing.finishTicks)) : Json()}});
        }
        floors.push_back({{"floor", floors.size() + 1},
                          {"first_tick", floor.firstTick},
                          {"last_tick", floor.lastTick},
                          {"seconds", secondsOf(raceLengthOf(floor))},
                          {"results", results}});
    }
    return floors;
}

Json racersJson(const Replay& replay) {
    Json racers = Json::array();
    for (const Seat seat : rankedSeats(replay)) {
        const protocol::Racer& racer = replay.roster().racers[static_cast<std::size_t>(seat)];
        const Standing* standing = standingOf(replay, seat);
        const auto value = [&](int Standing::* field) { return standing != nullptr ? Json(standing->*field) : Json(); };
        racers.push_back({{"seat", seat},
                          {"name", racer.name},
                          {"livery", racer.livery},
                          {"ghost", racer.ghost},
                          {"place", value(&Standing::place)},
                          {"points", value(&Standing::points)},
                          {"floors_finished", value(&Standing::floorsFinished)}});
    }
    return racers;
}

std::string momentOf(const Replay& replay, Tick tick) {
    const std::size_t index = replay.floorAt(tick);
    const Replay::Floor& floor = replay.floors()[index];
    std::string when = clockOf(std::max(0, racedAt(floor, tick))) + " into the race";
    if (racedAt(floor, tick) < 0 || tick > floor.stage.endsAt) {
        when = tick > floor.stage.endsAt ? "after the race" : "in the countdown";
    }
    return fmt::format("tick {} (floor {}, {})", tick, index + 1, when);
}

} // namespace

std::string infoAsText(const Replay& replay, std::size_t fileBytes) {
    const replay::Setup& setup = replay.setup();
    const std::vector<std::pair<std::string_view, std::string>> facts{
        {"Recorded", fmt::format("{} by Mazerace {}", timestampOf(replay.stamp().recordedAt), replay.stamp().release)},
        {"File", fmt::format("format {}, {} bytes", replay::formatVersion, fileBytes)},
        {"Mode", fmt::format("{}, rules version {}", setup.options.mode, setup.rulesVersion)},
        {"Room", setup.room.empty() ? "private, or none" : setup.room},
        {"Seed", setup.options.seed},
        {"Options", optionsInWords(setup.options)},
        {"Length", fmt::format("{}, {} ticks", clockOf(replay.lastTick()), replay.lastTick())},
        {"Ending", std::string(replay.ending() ? replay::nameOf(*replay.ending()) : "none: the file was cut short")}};
    std::string text;
    for (const auto& [label, value] : facts) {
        text += fmt::format("{:<10}{}\n", label, value);
    }
    return text + '\n' + floorsTable(replay) + '\n' + racersTable(replay);
}

std::string infoAsJson(const Replay& replay, std::size_t fileBytes) {
    const replay::Setup& setup = replay.setup();
    const MatchOptions& options = setup.options;
    return lineOf({{"version", replayJsonVersion},
                   {"format_version", replay::formatVersion},
                   {"rules_version", setup.rulesVersion},
                   {"release", replay.stamp().release},
                   {"recorded_at", timestampOf(replay.stamp().recordedAt)},
                   {"bytes", fileBytes},
                   {"mode", options.mode},
                   {"room", setup.room.empty() ? Json() : Json(setup.room)},
                   {"seed", options.seed},
                   {"options",
                    {{"floors", floorCountOf(options)},
                     {"enemies", options.enemies},
                     {"items", traitsOf(options.mode).hasItems && options.items},
                     {"generator", orNull(options.generator)},
                     {"maze_size", orNull(options.mazeCells)},
                     {"loops", options.loopsPerMille ? Json(*options.loopsPerMille / 1000.0) : Json()},
                     {"generator_options", settingsAsJson(options.generatorSettings)},
                     {"time_limit", orNull(options.timeLimitSeconds)},
                     {"map", options.map ? Json(options.map->name) : Json()}}},
                   {"ticks", replay.lastTick()},
                   {"seconds", secondsOf(replay.lastTick())},
                   {"ending", replay.ending() ? Json(replay::nameOf(*replay.ending())) : Json()},
                   {"cut_short", !replay.ending()},
                   {"floors", floorsJson(replay)},
                   {"racers", racersJson(replay)}});
}

std::string verdictAsText(const Replay& replay, const Verdict& verdict) {
    if (verdict.kind == Verdict::Kind::OtherRules) {
        return fmt::format("This release cannot verify it, because it has {}. It still plays.\n", verdict.reason);
    }
    if (verdict.kind == Verdict::Kind::Differs) {
        return fmt::format("It differs at {}: {}.\n", momentOf(replay, verdict.tick), verdict.reason);
    }
    return replay.ending()
               ? fmt::format("Verified: all {} ticks follow from the seed and the inputs.\n", verdict.tick)
               : fmt::format("Verified up to {}, where the file was cut short.\n", momentOf(replay, verdict.tick));
}

std::string verdictAsJson(const Replay& replay, const Verdict& verdict) {
    Json json{{"version", replayJsonVersion},
              {"verdict", "other_rules"},
              {"reason", verdict.reason.empty() ? Json() : Json(verdict.reason)},
              {"cut_short", !replay.ending()},
              {"tick", nullptr},
              {"floor", nullptr},
              {"race_seconds", nullptr}};
    if (verdict.kind != Verdict::Kind::OtherRules) {
        const std::size_t floor = replay.floorAt(verdict.tick);
        json.update({{"verdict", verdict.kind == Verdict::Kind::Verified ? "verified" : "differs"},
                     {"tick", verdict.tick},
                     {"floor", floor + 1},
                     {"race_seconds", secondsOf(racedAt(replay.floors()[floor], verdict.tick))}});
    }
    return lineOf(json);
}

std::string legendAsText(const replay::FloorTimeline& timeline) {
    constexpr auto row = "{:>5}  {:>8}  {:<7}  {}\n";
    std::string table = fmt::format(row, "Place", "Result", "Colour", "Name");
    for (const pictures::Run& run : pictures::runsOf(timeline)) {
        table += fmt::format(row, run.finishTicks ? std::to_string(run.place) : "-", pictures::outcomeOf(run),
                             fmt::format("#{:06x}", looks::colourOf(run.who.livery)), run.who.name);
    }
    return table;
}

} // namespace mazerace::tool
