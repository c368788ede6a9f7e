#include "client/ui/screens/replays/ReplayRows.hpp"

#include "client/look/words/TextFormat.hpp"
#include "client/ui/screens/Page.hpp"
#include "client/ui/screens/results/RecordsTables.hpp"
#include "client/ui/screens/results/ResultsTables.hpp"
#include "common/base/Text.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {
namespace {

const Float2 firstLine(0, -10);
const Float2 secondLine(0, 13);

void drawWinner(Canvas& canvas, const ReplaySummary& summary, Box box) {
    const auto won = [](const ReplaySummary::Runner& runner) {
        return runner.standing && runner.standing->place == 1 && runner.standing->points > 0;
    };
    const auto winners = std::ranges::count_if(summary.runners, won);
    std::string outcome = summary.finished ? "Nobody won" : "Unfinished";
    if (winners == 1) {
        const protocol::Racer& winner = summary.runners.front().who;
        canvas.marker(winner.livery, leftOf(cutLeft(box, 22, 0), 7) + firstLine, 7);
        outcome = winner.name + (summary.finished ? " won" : " led; unfinished");
    } else if (winners > 1 && summary.finished) {
        outcome = "A dead heat";
    }
    canvas.text(outcome, leftOf(box) + firstLine, {20, winners > 0 ? ink::bright : ink::plain, Align::Left, box.width});
}

std::string runnersText(const std::vector<ReplaySummary::Runner>& runners) {
    constexpr std::size_t mostNamed = 8;
    std::string text = countText(std::ssize(runners), "racer") + ":";
    for (std::size_t index = 0; index < std::min(runners.size(), mostNamed); ++index) {
        text += (index == 0 ? " " : ", ") + text::isolated(runners[index].who.name);
    }
    return runners.size() > mostNamed ? text + "…" : text;
}

} // namespace

std::string shownPath(const std::string& path) {
    constexpr std::size_t longestShown = 300;
    return cleanText(path, longestShown);
}

void drawReplayRow(Canvas& canvas, const ReplayListing::File& file, const ReplaySummary* summary, Box row) {
    row = shrunk(row, 16, 0);
    if (summary != nullptr && !summary->problem.empty()) {
        canvas.text(shownPath(file.name), leftOf(row) + firstLine, {20, ink::faint, Align::Left, row.width});
        canvas.text(capitalised(summary->problem), leftOf(row) + secondLine, {16, ink::alarm, Align::Left, row.width});
        return;
    }
    const Box left = cutLeft(row, 340);
    const std::string date = dateText(file.date);
    canvas.text(date, leftOf(left) + firstLine, {20, ink::bright, Align::Left, left.width});
    if (file.holdsBest) {
        drawBadge(canvas, "Personal best", leftOf(left, canvas.widthOf(date, 20) + 12) + firstLine, coinColour);
    }
    if (summary == nullptr) {
        canvas.text("Reading…", leftOf(left) + secondLine, {16, ink::faint});
        return;
    }
    const ModeTraits& traits = traitsOf(summary->mode);
    const std::string floors = hasOneFloor(traits) ? "" : countText(summary->floors, traits.floorWord) + "  ·  ";
    canvas.text(fmt::format("{}  ·  {}{}", capitalised(summary->mode), floors,
                            clockText(real(summary->ticks) / ticksPerSecond)),
                leftOf(left) + secondLine, {16, ink::plain, Align::Left, left.width});
    drawWinner(canvas, *summary, row);
    canvas.text(runnersText(summary->runners), leftOf(row) + secondLine, {16, ink::faint, Align::Left, row.width});
}

void drawRunnerRow(Canvas& canvas, const ReplaySummary::Runner& runner, Box row) {
    row = shrunk(row, 16, 0);
    const Box place = cutLeft(row, 50, 0);
    const Box points = cutRight(row, 130);
    if (runner.standing) {
        canvas.text(ordinalText(runner.standing->place), leftOf(place), {20, medalColour(runner.standing->place)});
        canvas.text(countText(runner.standing->points, "point"), rightOf(points), {19, coinColour, Align::Right});
    }
    canvas.marker(runner.who.livery, leftOf(cutLeft(row, 30, 0), 9), 8);
    canvas.name(runner.who.name, leftOf(row), {21, ink::bright, Align::Left, row.width});
}

void drawBestRow(Canvas& canvas, const ReplayListing::Best& best, Box row) {
    row = shrunk(row, 16, 0);
    canvas.text(best.date ? dateText(*best.date) : "Its replay has gone", rightOf(cutRight(row, 200)),
                {18, ink::faint, Align::Right});
    canvas.text(describeValue(best.feat), rightOf(cutRight(row, 130)),
                {20, best.date ? coinColour : ink::faint, Align::Right});
    const std::string mode = listedModeNames().size() > 1 ? best.mode + ": " : "";
    canvas.text(capitalised(mode + best.feat.name), leftOf(row),
                {21, best.date ? ink::bright : ink::faint, Align::Left, row.width});
}

} // namespace mazerace::client
