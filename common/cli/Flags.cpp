#include "common/cli/Flags.hpp"

#include "common/base/Text.hpp"
#include "common/cli/ConfigFile.hpp"
#include "common/maze/generators/Generators.hpp"
#include "common/sim/mode/Daily.hpp"
#include "common/sim/mode/Mode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>

namespace mazerace::cli {
namespace {

constexpr std::size_t longestQuote = 40;

template <typename Number>
Result<Number> parse(const std::string& text, Number low, Number high, const char* kind) {
    const std::string clean = cleanText(text, longestQuote);
    const char* end = clean.data() + clean.size();
    Number value{};
    const auto [stop, error] = std::from_chars(clean.data(), end, value);
    if (error == std::errc{} && stop == end && value >= low && value <= high) {
        return value;
    }
    return failure(fmt::format("\"{}\" is not a {} from {} to {}", clean, kind, low, high));
}

template <typename Store>
FlagReader number(double high, Store store) {
    return [=](const std::string& text) { return parseNumber(text, 0, high).map(store); };
}

FlagReader share(std::optional<int>& perMille) {
    const auto store = [&perMille](double value) { perMille = static_cast<int>(std::lround(value * 1000)); };
    const auto show = [&perMille] {
        return perMille ? std::optional(fmt::format("{}", *perMille / 1000.0)) : std::nullopt;
    };
    return {number(1, store).read, FlagReader::Kind::Number, show};
}

Result<int> parseSetting(const std::string& text, const GeneratorSetting& setting) {
    switch (setting.kind) {
    case GeneratorSetting::Kind::Share:
        return parseNumber(text, setting.low / 1000.0, setting.high / 1000.0).map([](double value) {
            return static_cast<int>(std::lround(value * 1000));
        });
    case GeneratorSetting::Kind::Choice:
        return parseChoice(text, std::vector<std::string>(setting.words.begin(), setting.words.end()))
            .map([](std::size_t index) { return static_cast<int>(index); });
    case GeneratorSetting::Kind::Whole:
        break;
    }
    return parseInteger(text, setting.low, setting.high);
}

void addSettingFlag(CommandLine& line, GeneratorSettings& given, const GeneratorSetting& setting) {
    const auto read = [&given, &setting](const std::string& text) {
        return parseSetting(text, setting).map([&](int value) { given[std::string(setting.name)] = value; });
    };
    const auto show = [&given, &setting] {
        const std::optional<int> value = givenValue(given, setting);
        return value ? std::optional(setting.textOf(*value)) : std::nullopt;
    };
    const bool isChoice = setting.kind == GeneratorSetting::Kind::Choice;
    const char* number = setting.kind == GeneratorSetting::Kind::Share ? "SHARE" : "N";
    line.option(fmt::format("--{} {}", setting.name, isChoice ? "WORD" : number),
                {read, isChoice ? FlagReader::Kind::Text : FlagReader::Kind::Number, show},
                fmt::format("For {}. {}: {} {} {} (default {})", setting.generator, setting.help,
                            setting.textOf(setting.low), isChoice ? "or" : "to", setting.textOf(setting.high),
                            setting.textOf(setting.usual)));
}

Duration milliseconds(double count) {
    return Duration(std::llround(count * 1000));
}

} // namespace

Result<int> parseInteger(const std::string& text, int low, int high) {
    return parse(text, low, high, "whole number");
}

Result<double> parseNumber(const std::string& text, double low, double high) {
    return parse(text, low, high, "number");
}

Result<std::string> parseText(const std::string& text, std::size_t maxCharacters) {
    std::string clean = cleanText(text, maxCharacters);
    if (clean.empty()) {
        return failure("the text is empty");
    }
    if (clean != cleanText(text, maxCharacters + 2)) {
        return failure(fmt::format("the text is longer than {} characters", maxCharacters));
    }
    return clean;
}

Result<std::size_t> parseChoice(const std::string& text, const std::vector<std::string>& choices) {
    const std::string clean = cleanText(text, longestQuote);
    const auto found = std::ranges::find(choices, foldCase(clean));
    if (found == choices.end()) {
        return failure(fmt::format("\"{}\" is not one of: {}", clean, fmt::join(choices, ", ")));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

FlagReader onOrOff(bool& on) {
    const auto read = [&on](const std::string& text) {
        return parseChoice(text, {"on", "off"}).map([&](std::size_t index) { on = index == 0; });
    };
    return {read, FlagReader::Kind::Switch, [&on] { return std::string(on ? "on" : "off"); }};
}

FlagReader duration(std::optional<int>& seconds, int most) {
    return [&seconds, most](const std::string& text) -> Result<> {
        constexpr std::string_view letters = "smhdw";
        constexpr std::array units{1, 60, 3600, 24 * 3600, 7 * 24 * 3600};
        const std::string clean = foldCase(cleanText(text, longestQuote));
        const std::size_t unit = clean.empty() ? std::string::npos : letters.find(clean.back());
        const Result<int> count = unit < units.size()
                                      ? parseInteger(clean.substr(0, clean.size() - 1), 1, most / units.at(unit))
                                      : failure("");
        if (!count) {
            return failure(fmt::format("\"{}\" is not a time such as 90s, 30m, 12h, 7d or 2w, of up to {} days", clean,
                                       most / units[3]));
        }
        seconds = *count * units.at(unit);
        return {};
    };
}

FlagReader path(std::string& target) {
    const auto read = [&target](const std::string& text) -> Result<> {
        target = text;
        return text.empty() ? failure("the path is empty") : Result<>{};
    };
    return {read, FlagReader::Kind::Path, [&target] { return shown(target); }};
}

FlagReader secret(std::string& target, std::size_t maxBytes) {
    const auto read = [&target, maxBytes](const std::string& text) -> Result<> {
        target = text;
        return text.size() > maxBytes ? failure(fmt::format("it is longer than {} bytes", maxBytes)) : Result<>{};
    };
    return {read, FlagReader::Kind::Secret, [&target] { return shown(target); }};
}

FlagReader server(std::optional<Invite>& target) {
    return [&target](const std::string& text) {
        return parseInvite(text).map([&](const Invite& invite) { target = invite; });
    };
}

Result<std::string> parseFingerprint(const std::string& text) {
    const std::string clean = cleanText(text, longestQuote);
    if (const std::optional<Bytes> bytes = fromHex(clean); bytes && bytes->size() == 16) {
        return toHex(*bytes);
    }
    return failure(fmt::format("\"{}\" is not a fingerprint of 32 hex digits", clean));
}

FlagReader fingerprints(std::set<std::string>& target) {
    const auto read = [&target](const std::string& list) -> Result<> {
        target.clear();
        for (const std::string& item : splitList(list)) {
            const Result<std::string> fingerprint = parseFingerprint(item);
            if (!fingerprint) {
                return tl::make_unexpected(fingerprint.error());
            }
            target.insert(*fingerprint);
        }
        return {};
    };
    return {read, FlagReader::Kind::List, [&target] { return fmt::format("{}", fmt::join(target, ",")); }};
}

void addMazeFlags(CommandLine& line, MatchOptions& options, const std::function<void()>& afterMode) {
    std::vector<std::string> names;
    for (const Generator& generator : generators()) {
        names.emplace_back(generator.name);
    }
    const std::vector<std::string> games = listedModeNames();
    const FlagReader mode = choice(options.mode, games);
    const auto readMode = [mode, afterMode](const std::string& text) { return mode(text).map(afterMode); };
    line.option("--mode NAME", {readMode, mode.kind, mode.show}, fmt::format("The game: {}", fmt::join(games, ", ")));
    line.option("--seed TEXT", text(options.seed, maxSeedCharacters),
                "Chooses the mazes. For practice and tests: it can be guessed");
    line.option("--generator NAME", choice(options.generator, names),
                fmt::format("The kind of maze: {}", fmt::join(names, ", ")));
    line.option("--maze-size CELLS", integer(options.mazeCells, minMazeCells, maxMazeCells),
                fmt::format("Cells a side, from {} to {} (default: by floor)", minMazeCells, maxMazeCells));
    line.option("--loops SHARE", share(options.loopsPerMille),
                "The share of dead ends that are opened, from 0 to 1 (default 0.5)");
    for (const GeneratorSetting& setting : settings::all) {
        addSettingFlag(line, options.generatorSettings, setting);
    }
}

Result<> checkMazeFlags(MatchOptions options, const MapRequest& map) {
    if (!map.file.empty()) {
        options.map = MapChoice{map.file};
    }
    return checkOptions(options);
}

Result<> checkDailyFlags(const CommandLine& line, const MatchOptions& options, const MapRequest& map) {
    const auto clash = [](const std::string& flag, const std::string& cause) {
        return failure(fmt::format("--daily does not go with {}: {}", flag, cause));
    };
    const MatchOptions daily = dailyOptions({});
    if (options.mode != daily.mode) {
        return clash("--mode " + options.mode, "the daily maze is a " + daily.mode);
    }
    if (!options.seed.empty()) {
        return clash("--seed", "its seed comes from the date");
    }
    if (line.given("--floors") && options.floors != daily.floors) {
        return clash(fmt::format("--floors {}", options.floors), fmt::format("it has {} floors", daily.floors));
    }
    if (line.given("--items") && options.items) {
        return clash("--items on", "it is played without items");
    }
    std::vector<std::string> fixed{"--map", "--time-limit", "--generator", "--maze-size", "--loops"};
    for (const auto& [name, value] : options.generatorSettings) {
        fixed.push_back("--" + name);
    }
    const auto given = std::ranges::find_if(fixed, [&](const std::string& flag) { return line.given(flag); });
    if (given != fixed.end() || map != MapRequest{}) {
        return clash(given != fixed.end() ? *given : "a map's flags", "everyone has the same mazes and time limits");
    }
    return {};
}

void addMatchFlags(CommandLine& line, MatchOptions& options) {
    line.group("Match");
    const FlagReader floors = integer(options.floors, 0, maxFloors);
    const auto floorsGiven = std::make_shared<bool>(false);
    const auto readFloors = [floors, floorsGiven](const std::string& text) {
        *floorsGiven = true;
        return floors(text);
    };
    line.option(
        "--floors N", {readFloors, floors.kind, floors.show},
        "Floors in a match; 0 is endless (default 5, and 0 in haunt). An expedition has at most 3, and spelunk 1");
    line.option("--time-limit SECONDS", integer(options.timeLimitSeconds, 1, maxTimeLimitSeconds),
                "For every floor (default: by floor)");
    line.option("--enemies on|off", onOrOff(options.enemies), "In a mode that has them (default on)");
    line.option("--items on|off", onOrOff(options.items),
                "In a race: contested coins, gems, chests and wisps (default on)");
    addMazeFlags(line, options, [&options, floorsGiven] {
        options.floors = *floorsGiven ? options.floors : traitsOf(options.mode).usualFloors;
    });
}

void addFaultFlags(CommandLine& line, net::Faults& faults) {
    line.group("A bad link, for testing");
    line.option("--latency MS", number(2000, [&faults](double ms) { faults.delay = milliseconds(ms / 2); }),
                "Added to the round trip");
    line.option("--jitter MS", number(1000, [&faults](double ms) { faults.jitter = milliseconds(ms); }),
                "Plus or minus, each way");
    line.option("--loss PERCENT", number(100, [&faults](double percent) { faults.loss = percent / 100; }),
                "Datagrams lost, each way");
}

} // namespace mazerace::cli
