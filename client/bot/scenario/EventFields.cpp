#include "client/bot/scenario/EventFields.hpp"

#include "client/core/CupView.hpp"
#include "common/base/Text.hpp"
#include "common/bots/Brain.hpp"
#include "common/cli/DidYouMean.hpp"
#include "common/cli/Flags.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

using Parse = decltype(FieldType::parse);

const auto toJson = [](const auto& value) { return Json(value); };

Parse wholeUpTo(int most) {
    return [most](const std::string& word) { return cli::parseInteger(word, 0, most).map(toJson); };
}

Parse numberUpTo(double most) {
    return [most](const std::string& word) { return cli::parseNumber(word, 0, most).map(toJson); };
}

Parse oneOf(const std::vector<std::string>& choices) {
    return [choices](const std::string& word) {
        return cli::parseChoice(word, choices).map([&](std::size_t index) { return Json(choices[index]); });
    };
}

Parse aSkill() {
    std::vector<std::string> names;
    std::ranges::transform(bots::skillNames, std::back_inserter(names),
                           [](const bots::SkillName& skill) { return std::string(skill.name); });
    return oneOf(names);
}

Parse aMode() {
    std::vector<std::string> names;
    std::ranges::transform(protocol::knownModes(), std::back_inserter(names), &protocol::KnownMode::name);
    return oneOf(names);
}

Result<Json> parseTruth(const std::string& word) {
    return cli::parseChoice(word, {"false", "true", "off", "on"}).map([](std::size_t index) {
        return Json(index % 2 == 1);
    });
}

Result<Json> parseAnyText(const std::string& word) {
    return word.empty() ? Json("") : cli::parseText(word, 2 * protocol::maxReasonCharacters).map(toJson);
}

Result<Json> parseSecret(const std::string& word) {
    std::string secret;
    return cli::secret(secret, protocol::maxPasswordBytes).read(word).map([&] { return Json(secret); });
}

bool isBound(std::string_view word) {
    return word.starts_with('<') || word.starts_with('>');
}

/// A bound is kept as a pair of its sign and its number.
Result<Json> parseAmount(const std::string& word) {
    const Result<double> number = cli::parseNumber(word.substr(isBound(word) ? 1 : 0), 0, 1e15);
    if (!number) {
        return failure("write a number, or a bound with no blank, such as <5 or >5");
    }
    return isBound(word) ? Json::array({word.substr(0, 1), *number}) : Json(*number);
}

FieldTypes joinedTo(FieldTypes types, const FieldTypes& more) {
    types.insert(types.end(), more.begin(), more.end());
    return types;
}

FieldTypes amounts(const std::vector<std::string>& names) {
    FieldTypes types;
    std::ranges::transform(names, std::back_inserter(types),
                           [](const std::string& name) { return FieldType{name, parseAmount}; });
    return types;
}

bool valueFits(const Json& value, const Json& wanted) {
    if (wanted.is_array()) {
        return value.is_number() && (wanted[0] == "<" ? value < wanted[1] : value > wanted[1]);
    }
    return value.is_string() ? foldCase(value.get<std::string>()) == foldCase(wanted.get<std::string>())
                             : value == wanted;
}

} // namespace

FieldTypes botFields() {
    return {
        {"skill", aSkill()}, {"latency", numberUpTo(2000)}, {"jitter", numberUpTo(1000)}, {"loss", numberUpTo(100)}};
}

FieldTypes joinFields() {
    return {{"password", parseSecret}, {"caster_token", parseSecret}};
}

FieldTypes optionFields() {
    return {{"mode", aMode()},
            {"floors", wholeUpTo(maxFloors)},
            {"maze_size", wholeUpTo(maxMazeCells)},
            {"time_limit", wholeUpTo(maxTimeLimitSeconds)},
            {"bots", wholeUpTo(maxSeats)},
            {"bot_skill", aSkill()},
            {"map", parseAnyText},
            {"enemies", parseTruth},
            {"items", parseTruth},
            {"live_spectators", parseTruth}};
}

std::map<std::string, FieldTypes> eventFields() {
    const FieldTypes standing = amounts({"match", "floor", "place", "points", "floors_finished", "corrections"});
    std::map<std::string, FieldTypes> events{
        {"joined",
         {{"resumed", parseTruth},
          {"room", parseAnyText},
          {"name", parseAnyText},
          {"identity", parseAnyText},
          {"spectator", parseTruth},
          {"speed", parseAmount}}},
        {"refused",
         {{"code", oneOf({protocol::refusalCodes.begin(), protocol::refusalCodes.end()})}, {"text", parseAnyText}}},
        {"declined", {{"text", parseAnyText}}},
        // Of two fields of one name the first counts, so its numbers can have bounds.
        {"room_changed",
         joinedTo(joinedTo(amounts({"players", "ready", "spectators", "floors", "maze_size", "time_limit", "bots"}),
                           optionFields()),
                  {{"leader", parseAnyText}, {"rated", parseTruth}})},
        {"chat", {{"from", parseAnyText}, {"text", parseAnyText}}},
        {"cup", joinedTo(amounts({"round", "seed", "rank"}),
                         {{"name", parseAnyText},
                          {"stage", oneOf({protocol::cupStageNames.begin(), protocol::cupStageNames.end()})},
                          {"final", parseTruth},
                          {"entered", parseTruth},
                          {"room", parseAnyText},
                          {"outcome", oneOf({protocol::cupOutcomeNames.begin(), protocol::cupOutcomeNames.end()})}})},
        {"match_began", amounts({"match", "racers"})},
        {"floor_began", amounts({"floor"})},
        {"race_began", amounts({"floor"})},
        {"finished", joinedTo(amounts({"floor", "seconds"}), {{"player", parseAnyText}})},
        {"floor_ended", standing},
        {"match_ended", standing},
        {"match_saved", joinedTo(amounts({"match", "match_id"}), {{"rated", parseTruth}})},
        {"disconnected",
         {{"reason", oneOf({"left", "crashed", "lost", "refused", "wrong_key", "failed"})}, {"text", parseAnyText}}}};
    for (auto& [event, types] : events) {
        types = joinedTo(types, {{"tick", parseAmount}, {"within", numberUpTo(86'400)}});
    }
    return events;
}

Result<std::size_t> findWord(const std::string& word, const std::vector<std::string>& choices, std::string_view what) {
    constexpr std::size_t longest = 40;
    const std::string clean = cleanText(word, longest);
    const auto found = std::ranges::find(choices, foldCase(clean), foldCase);
    if (found == choices.end()) {
        return failure(fmt::format("\"{}\" is not {}; the nearest is {}", clean, what, cli::nearest(clean, choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

Result<Json> parseFields(std::span<const std::string> words, const FieldTypes& types, std::string_view what) {
    std::vector<std::string> names;
    std::ranges::transform(types, std::back_inserter(names), &FieldType::name);
    Json fields = Json::object();
    for (std::size_t next = 0; next < words.size(); next += 2) {
        const Result<std::size_t> index = findWord(words[next], names, what);
        if (!index) {
            // It may be the rest of a text that was not put in quotes, and that may be a secret.
            const bool secret = fields.contains("password") || fields.contains("caster_token");
            const bool afterText = !fields.empty() && fields.back().is_string();
            return failure(secret ? "only password and caster_token may follow; a secret with blanks goes in quotes"
                                  : index.error().message + (afterText ? " (text with blanks goes in quotes)" : ""));
        }
        const FieldType& type = types[*index];
        if (next + 1 == words.size() || fields.contains(type.name)) {
            return failure(type.name + (fields.contains(type.name) ? " is given twice" : " needs a value"));
        }
        const Result<Json> value = type.parse(words[next + 1]);
        if (!value) {
            return failure(type.name + ": " + value.error().message);
        }
        fields[type.name] = *value;
    }
    return fields;
}

bool fits(const Json& event, const Json& wanted) {
    return std::ranges::all_of(wanted.get_ref<const Json::object_t&>(), [&](const auto& field) {
        return event.contains(field.first) && valueFits(event[field.first], field.second);
    });
}

std::string describeWanted(const Json& wanted) {
    std::string text;
    for (const auto& [name, value] : wanted.items()) {
        const Json& plain = value.is_array() ? value[1] : value;
        if (name != "event") {
            text += fmt::format("{} {} {}{}", text.empty() ? " with" : ",", name,
                                value.is_array() ? value[0].get<std::string>() : "",
                                plain.is_number() ? fmt::format("{}", plain.get<double>()) : asLine(plain));
        }
    }
    return wanted["event"].get<std::string>() + text;
}

} // namespace mazerace::client
