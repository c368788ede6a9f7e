#include "common/bots/Answer.hpp"

#include "common/game/Systems.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::bots {

namespace {

constexpr std::array<std::string_view, 8> verbNames{"",     "use",       "drop",    "next_weapon",
                                                    "heal", "make_ammo", "upgrade", "respawn"};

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

Result<> readHands(const nlohmann::json& object, Answer& answer) {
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
    const auto* verb = std::ranges::find(verbNames, ordered ? order->get<std::string>() : "");
    if (verb == verbNames.end()) {
        answer.badField = "order";
    } else if (std::abs(fire->value_or(0)) > mostDegrees) {
        answer.badField = "fire";
    } else if (slot->value_or(0) < 0 || slot->value_or(0) >= Kit::slotCount) {
        answer.badField = "slot";
    } else {
        answer.input.hands = {.fire = fire->has_value(),
                              .aim = static_cast<std::uint8_t>(std::lround(fire->value_or(0) * angleSteps / 360)),
                              .order = {static_cast<Order::Verb>(verb - verbNames.begin()),
                                        static_cast<std::uint8_t>(slot->value_or(0))}};
    }
    return {};
}

} // namespace

std::string_view nameOf(Order::Verb verb) {
    return verbNames.at(static_cast<std::size_t>(verb));
}

Result<Answer> readAnswer(std::string_view line) {
    return answerFrom(parseLine(line));
}

nlohmann::json parseLine(std::string_view line) {
    // The parser would take a zero byte for the end, and pass over what follows.
    return nlohmann::json::parse(line.find('\0') == std::string_view::npos ? line : "", nullptr, false);
}

Result<Answer> answerFrom(const nlohmann::json& object) {
    if (!object.is_object()) {
        return failure("not a JSON object");
    }
    Answer answer;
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
        return answer.badField.empty() ? answer : Answer{{}, Rejection::OutOfRange, answer.badField};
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

AppliedAnswer applyAnswer(Answer answer, Tick observedAt, const View& view) {
    const Tick lateTicks = std::max(view.tick - observedAt, 0);
    if (!answer.rejection) {
        answer = lateTicks >= answerLifeTicks ? Answer{{}, Rejection::TooLate} : Answer{answer.input, hindrance(view)};
    }
    if (answer.input.hands.fire || view.rover) {
        answer.input.hands.lag = Hands::lagOf(lateTicks + view.ticksPredicted + 1);
    }
    return {answer, view.tick + 1, lateTicks};
}

} // namespace mazerace::bots
