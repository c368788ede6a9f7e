#include "common/bots/Answer.hpp"

#include "common/game/Systems.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::bots {

Result<Answer> readAnswer(std::string_view line) {
    // The parser would take a zero byte for the end, and pass over what follows.
    const auto object = nlohmann::json::parse(line, nullptr, false);
    if (!object.is_object() || line.find('\0') != std::string_view::npos) {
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
            answer.rejection = Rejection::OutOfRange;
        }
    }
    return answer.rejection ? Answer{{}, answer.rejection} : answer;
}

std::optional<Rejection> hindrance(const View& view) {
    const Tick next = view.tick + 1;
    if (!view.stage.racingAt(next)) {
        return next <= view.stage.startsAt ? Rejection::Countdown : Rejection::FloorOver;
    }
    if (view.score().finishedAt) {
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
    return {answer, view.tick + 1, lateTicks};
}

} // namespace mazerace::bots
