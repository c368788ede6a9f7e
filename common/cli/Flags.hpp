// Readers for the kinds of value that flags take, and the groups of flags that several programs share.
#pragma once

#include "common/cli/CommandLine.hpp"
#include "common/invite/Invite.hpp"
#include "common/maze/MapRequest.hpp"
#include "common/net/FaultyLink.hpp"
#include "common/sim/mode/MatchOptions.hpp"

#include <set>

namespace mazerace::cli {

Result<int> parseInteger(const std::string& text, int low, int high);
Result<double> parseNumber(const std::string& text, double low, double high);

/// Cleaned like all text from people. Text that is empty or too long is an error, never cut short.
Result<std::string> parseText(const std::string& text, std::size_t maxCharacters);

/// The index of the choice, in any letter case.
Result<std::size_t> parseChoice(const std::string& text, const std::vector<std::string>& choices);

inline std::optional<std::string> shown(int value) {
    return std::to_string(value);
}

inline std::optional<std::string> shown(const std::string& value) {
    return value.empty() ? std::nullopt : std::optional(value);
}

template <typename Value>
std::optional<std::string> shown(const std::optional<Value>& value) {
    return value ? shown(*value) : std::nullopt;
}

template <typename Target>
FlagReader integer(Target& target, int low, int high) {
    const auto read = [&target, low, high](const std::string& text) {
        return parseInteger(text, low, high).map([&](int value) { target = value; });
    };
    return {read, FlagReader::Kind::Number, [&target] { return shown(target); }};
}

template <typename Target>
FlagReader text(Target& target, std::size_t maxCharacters) {
    const auto read = [&target, maxCharacters](const std::string& value) {
        return parseText(value, maxCharacters).map([&](const std::string& clean) { target = clean; });
    };
    return {read, FlagReader::Kind::Text, [&target] { return shown(target); }};
}

template <typename Target>
FlagReader choice(Target& target, const std::vector<std::string>& choices) {
    const auto read = [&target, choices](const std::string& text) {
        return parseChoice(text, choices).map([&](std::size_t index) { target = choices[index]; });
    };
    return {read, FlagReader::Kind::Text, [&target] { return shown(target); }};
}

/// Picks a row of a table by its `name`, and stores the row's `field`.
template <typename Target, typename Rows, typename Field>
FlagReader named(Target& target, const Rows& rows, Field field) {
    const auto read = [&target, rows, field](const std::string& text) {
        std::vector<std::string> names;
        names.reserve(rows.size());
        for (const auto& row : rows) {
            names.emplace_back(row.name);
        }
        return parseChoice(text, names).map([&](std::size_t index) { target = rows[index].*field; });
    };
    const auto show = [&target, rows, field]() -> std::optional<std::string> {
        for (const auto& row : rows) {
            if (row.*field == target) {
                return std::string(row.name);
            }
        }
        return std::nullopt;
    };
    return {read, FlagReader::Kind::Text, show};
}

FlagReader onOrOff(bool& on);
/// In seconds, from text such as "90s", "30m", "12h", "7d" or "2w".
FlagReader duration(std::optional<int>& seconds, int most);
FlagReader path(std::string& target);

/// Taken exactly as given, and never quoted in an error.
FlagReader secret(std::string& target, std::size_t maxBytes);

/// HOST[:PORT], or a link.
FlagReader server(std::optional<Invite>& target);

/// 32 hex digits, stored in lower case.
Result<std::string> parseFingerprint(const std::string& text);

/// Joined by commas. They replace what the set held.
FlagReader fingerprints(std::set<std::string>& target);

/// --seed, --generator, --maze-size, --loops and each generator's own: what decides a maze.
void addMazeFlags(CommandLine& line, MatchOptions& options, const std::function<void()>& afterMode = [] {});

/// Once all are read: whether they go together.
Result<> checkMazeFlags(MatchOptions options, const MapRequest& map = {});

/// Fails, with the cause, if one of the match's or the map's flags contradicts --daily.
Result<> checkDailyFlags(const CommandLine& line, const MatchOptions& options, const MapRequest& map);

/// Those, with --floors, --time-limit, --enemies and --items.
void addMatchFlags(CommandLine& line, MatchOptions& options);

/// --latency, --jitter and --loss, as the faults of each direction.
void addFaultFlags(CommandLine& line, net::Faults& faults);

} // namespace mazerace::cli
