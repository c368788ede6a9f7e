// What a bot in another language says, and what becomes of it. docs/bots/writing-a-bot.md is the contract.
#pragma once

#include "common/base/Result.hpp"
#include "common/sim/mode/Mode.hpp"
#include "common/sim/view/View.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace mazerace::bots {

constexpr std::size_t maxAnswerBytes = 64 * 1024;

enum class Rejection { OutOfRange, TooLate, Countdown, FloorOver, Finished, Travelling, Stunned };

struct BotAnswer {
    Input input;
    std::optional<Rejection> rejection;
    std::string_view badField; ///< One that is out of range.
};

/// One line of JSON, without its line break. An error completes "the line is ...".
Result<BotAnswer> readAnswer(std::string_view line);

/// Its two halves, for a line that holds several answers. What is not JSON gives a discarded value.
nlohmann::json parseLine(std::string_view line);
Result<BotAnswer> answerFrom(const nlohmann::json& object);

/// As an answer has it. Empty for no order.
std::string_view nameOf(Order::Verb verb);

/// Why no input can move the racer on the tick after the view's, if none can.
std::optional<Rejection> hindrance(const View& view);

struct AppliedAnswer {
    BotAnswer answer;
    Tick tick = 0;      ///< The first that it was the input of.
    Tick lateTicks = 0; ///< 0 if that was the tick after its observation.
};

/// Makes the answer to the observation of tick `observedAt` the input for the tick after the view's.
AppliedAnswer applyAnswer(const Mode& mode, BotAnswer answer, Tick observedAt, const View& view);

/// On a live server, an answer that is this late is rejected, and one that no other follows is repeated for this long.
constexpr Tick answerLifeTicks = 30;

} // namespace mazerace::bots
