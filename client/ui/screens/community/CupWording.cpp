#include "client/ui/screens/community/CupWording.hpp"

#include "client/look/words/TextFormat.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {
namespace {

/// Sign-ups may be open for a week.
std::string cupWaitText(float seconds) {
    const int minutes = floored(seconds / 60);
    const int hours = minutes / 60;
    if (hours >= 48) {
        return countText(hours / 24, "day");
    }
    return hours > 0 ? fmt::format("{} h {} min", hours, minutes % 60) : clockText(seconds);
}

std::string cupWinnerText(const CupView& cup) {
    const auto winners = std::ranges::count(cup.rows, CupView::Outcome::Won, &CupView::Row::outcome);
    if (winners == 0) {
        return "No winner: " + cup.note;
    }
    return "Won by " + text::isolated(cup.rows.front().name) +
           (winners > 1 ? " and " + countText(winners - 1, "other") : "");
}

} // namespace

std::string cupStageText(const CupView& cup) {
    const std::string round = cup.isFinal ? "The final" : fmt::format("Round {}", cup.round);
    const bool counting = cup.secondsToGo > 0.0F;
    const std::string when = counting ? "in " + cupWaitText(*cup.secondsToGo) : "in a moment";
    switch (cup.stage) {
    case CupView::Stage::SigningUp:
        return "Sign-ups close " + when;
    case CupView::Stage::CheckingIn:
        return fmt::format("{} starts {}{}", round, when, counting ? " at the latest" : "");
    case CupView::Stage::Racing:
        return round + " is being raced";
    case CupView::Stage::BetweenRounds:
        return "The next round is drawn " + when;
    case CupView::Stage::Ended:
        return cupWinnerText(cup);
    case CupView::Stage::Cancelled:
        return "Cancelled: " + cup.note;
    case CupView::Stage::Other:
        break;
    }
    return "The cup goes on";
}

std::string cupRulesText(const CupView& cup) {
    return fmt::format("{}, in heats of up to {} on the same secret mazes. The best {}of each {} on, up to a final.",
                       capitalised(cup.mode), cup.heatSize, cup.advance > 1 ? fmt::format("{} ", cup.advance) : "",
                       cup.advance > 1 ? "go" : "goes");
}

std::string cupFortuneText(const CupView& cup) {
    const CupView::Row* own = cup.own();
    if (own == nullptr || cup.stage == CupView::Stage::Cancelled) {
        return "";
    }
    switch (own->outcome) {
    case CupView::Outcome::Pending:
        return own->room.empty() ? "You are signed up. Stay on the server, and it takes you to your heat."
                                 : fmt::format("You race in {}.", own->room);
    case CupView::Outcome::Advanced:
        return "You are through!";
    case CupView::Outcome::Won:
        return "You won the cup!";
    default:
        return fmt::format("You {} {} of {}.", cup.over() ? "came" : "are out,", ordinalText(own->rank),
                           cup.rows.size());
    }
}

const char* cupOutcomeText(const CupView& cup, const CupView::Row& row) {
    if (row.outcome == CupView::Outcome::Pending) {
        if (cup.over()) {
            return "";
        }
        return cup.stage == CupView::Stage::Racing ? "Racing" : "Waiting";
    }
    if (row.outcome == CupView::Outcome::Finished && cup.isFinal && row.round == cup.round) {
        return "Finalist";
    }
    constexpr std::array words{"", "Through", "Winner", "Out", "Left", "No-show"};
    return words.at(static_cast<std::size_t>(row.outcome));
}

} // namespace mazerace::client
