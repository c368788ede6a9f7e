#include "common/bots/BotAnswer.hpp"

#include "common/sim/Walking.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::bots {

namespace {

/// Empty for a name that no feature has.
std::optional<Order::Verb> verbNamed(std::string_view name) {
    for (Order::Verb verb = 0; verb <= Order::lastVerb; ++verb) {
        if (nameOf(verb) == name) {
            return verb;
        }
    }
    return std::nullopt;
}

/// Empty if it is missing, or null.
Result<std::optional<double>> numberIn(const nlohmann::json& object, const char* name) {
    const auto field = object.find(name);
    if (field == object.end() || field->is_null()) {
        return std::nullopt;
    }
    if (!field->is_number()) {
        return failure(fmt::format("an object whose \"{}\" is not a number", name));
    }
    return field->get<double>();
}

Result<> readHands(const nlohmann::json& object, BotAnswer& answer) {
    constexpr double mostDegrees = 720;
    const Result<std::optional<double>> fire = numberIn(object, "fire");
    const Result<std::optional<double>> slot = numberIn(object, "slot");
    if (!fire || !slot) {
        return tl::make_unexpected(fire ? slot.error() : fire.error());
    }
    const auto order = object.find("order");
    const bool ordered = order != object.end() && !order->is_null();
    if (ordered && !order->is_string()) {
        return failure("an object whose \"order\" is not a string");
    }
    const auto use = object.find("use");
    if (use != object.end() && !use->is_null() && !use->is_boolean()) {
        return failure("an object whose \"use\" is not true or false");
    }
    const char* unordered = use != object.end() && *use == true ? "use" : "";
    const std::optional<Order::Verb> verb = verbNamed(ordered ? order->get<std::string>() : unordered);
    if (!verb) {
        answer.badField = "order";
    } else if (std::abs(fire->value_or(0)) > mostDegrees) {
        answer.badField = "fire";
    } else if (slot->value_or(0) < 0 || slot->value_or(0) >= Order::slotCount) {
        answer.badField = "slot";
    } else {
        answer.input.hands = {.fire = fire->has_value(),
                              .aim = static_cast<std::uint8_t>(std::lround(fire->value_or(0) * angleSteps / 360)),
                              .order = {*verb, static_cast<std::uint8_t>(slot->value_or(0))}};
    }
    return {};
}

} // namespace

std::string_view nameOf(Order::Verb verb) {
    for (const Feature* feature : allFeatures()) {
        for (const auto& [number, name] : feature->orders) {
            if (number == verb) {
                return name;
            }
        }
    }
    return {};
}

Result<BotAnswer> readAnswer(std::string_view line) {
    return answerFrom(parseLine(line));
}

nlohmann::json parseLine(std::string_view line) {
    // The parser would take a zero byte for the end, and pass over what follows.
    return nlohmann::json::parse(line.find('\0') == std::string_view::npos ? line : "", nullptr, false);
}

Result<BotAnswer> answerFrom(const nlohmann::json& object) {
    if (!object.is_object()) {
        return failure("not a JSON object");
    }
    BotAnswer answer;
    for (const auto& [name, tilt] : {std::pair("x", &answer.input.x), std::pair("y", &answer.input.y)}) {
        const auto field = object.find(name);
        if (field == object.end()) {
            continue;
        }
        if (!field->is_number()) {
            return failure(fmt::format("an object whose \"{}\" is not a number", name));
        }
        // The one rounding, which IEEE 754 makes the same everywhere. From here on all is integers.
        if (const auto share = field->get<double>(); std::abs(share) <= 1) {
            *tilt = static_cast<std::int8_t>(std::lround(share * Input::fullTilt));
        } else {
            answer.badField = name;
        }
    }
    return readHands(object, answer).map([&] {
        return answer.badField.empty() ? answer : BotAnswer{{}, Rejection::OutOfRange, answer.badField};
    });
}

std::optional<Rejection> hindrance(const View& view) {
    const Tick next = view.tick + 1;
    if (!view.stage.racingAt(next)) {
        return next <= view.stage.startsAt ? Rejection::Countdown : Rejection::FloorOver;
    }
    if (view.score().isDone()) {
        return Rejection::Finished;
    }
    if (travellingAt(view.walker, view.tuning, next)) {
        return Rejection::Travelling;
    }
    if (stunnedAt(view.walker, view.tuning, next)) {
        return Rejection::Stunned;
    }
    return std::nullopt;
}

AppliedAnswer applyAnswer(const Mode& mode, BotAnswer answer, Tick observedAt, const View& view) {
    const Tick lateTicks = std::max(view.tick - observedAt, 0);
    if (!answer.rejection) {
        answer =
            lateTicks >= answerLifeTicks ? BotAnswer{{}, Rejection::TooLate} : BotAnswer{answer.input, hindrance(view)};
    }
    Hands& hands = answer.input.hands;
    hands.lag = mode.handsToSend(hands, Hands::lagOf(lateTicks + view.ticksPredicted + 1), {}).lag;
    return {answer, view.tick + 1, lateTicks};
}

} // namespace mazerace::bots
