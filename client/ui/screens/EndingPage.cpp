#include "client/ui/screens/EndingPage.hpp"

#include "client/ui/Results.hpp"
#include "client/ui/flight/QuestWording.hpp"
#include "client/ui/screens/EndingPictures.hpp"

namespace mazerace::client {
namespace {

constexpr auto standingsLabel = "Standings";

const ResultRow* ownResult(const ResultsView& results) {
    const auto own = std::ranges::find_if(results.rows, &ResultRow::self);
    return own != results.rows.end() ? &*own : nullptr;
}

std::string storyOfFailure(const ResultsView& results, const ResultRow& own) {
    const ModeTraits& traits = *results.traits;
    const bool others =
        std::ranges::any_of(results.rows, [&](const ResultRow& row) { return gotThrough(results, row); });
    if (traits.flies()) {
        return fmt::format("The time ran out, and the stone closed over your ship with {} aboard. {}",
                           prizesText(own.coins),
                           others ? "Somewhere above, another pilot is flying into a dawn that you will not see."
                                  : "Nobody got out, and the valley still waits for its dawn.");
    }
    return fmt::format(
        "The torch burned down on {} {}, with the {} still somewhere ahead. {} What you carried stays in "
        "the dark, for whoever comes next.",
        traits.floorWord, results.floor, traits.exitWord,
        others ? "Others got there without you." : "Nobody reached it in time.");
}

std::string tallyOf(const ResultsView& results, const ResultRow& own) {
    std::string points = countText(own.points, "point");
    if (!hasOneFloor(*results.traits)) {
        return fmt::format("{}  ·  {} finished", points, countText(own.floorsFinished, results.traits->floorWord));
    }
    if (!own.finishSeconds) {
        return points;
    }
    const std::string place = results.rows.size() > 1 ? ordinalText(own.place) + " out" : "Out";
    return fmt::format("{} in {}  ·  {}", place, raceTimeText(*own.finishSeconds), points);
}

} // namespace

bool hasEndingToShow(const ResultsView& results) {
    const ResultRow* own = ownResult(results);
    const ModeTraits& traits = *results.traits;
    if (own == nullptr || traits.endings.empty()) {
        return false;
    }
    // A match of fewer floors has no ending to reach, and to finish it is no failure.
    const bool stoppedEarly =
        std::ranges::none_of(results.rows, [&](const ResultRow& row) { return gotThrough(results, row); });
    return !own->ending.empty() || results.floor == std::ssize(traits.floorNames) || stoppedEarly ||
           own->floorsFinished == 0;
}

bool showEnding(const Page& page, const ResultsView& results) {
    const Float2 size(860, 660);
    const ResultRow& own = *ownResult(results);
    const ModeTraits::Ending* ending = results.traits->findEnding(own.ending);
    const EndingPicture& picture = endingPictureOf(*results.traits, ending != nullptr ? ending->name : "");
    Canvas& canvas = page.canvas;
    page.ui.page("ending", standingsLabel, size + Float2(20, 20));
    const float seconds = page.ui.seconds();

    Box body = canvas.centred(size.x, size.y);
    const Box buttons = cutBottom(body, 52, 12);
    canvas.panel(body, picture.colour, 0.97F);
    const Box frame = shrunk(cutTop(body, 372, 0), 6, 6);
    canvas.confine(frame);
    picture.draw(canvas, {own.livery, seconds, page.settings.reducedFlicker});
    canvas.rectangle({0, 0, frame.width + 2, frame.height + 2}, faded(ink::night, smoothStep(0.7F, 0, seconds)));
    canvas.release();

    const char* failed = results.traits->flies() ? "Sealed in the dark" : "Lost in the dark";
    canvas.text(
        ending != nullptr ? ending->title : failed, cutTop(body, 62, 0).centre() + Float2(0, 4),
        {46, faded(paler(picture.colour, 0.35F), smoothStep(0.3F, 1, seconds)), Align::Centre, body.width - 40});
    canvas.rule(cutTop(body, 14, 0).centre(), 520);
    const float told = smoothStep(0.7F, 1.5F, seconds);
    canvas.text(tallyOf(results, own), cutBottom(body, 56, 0).centre(),
                {22, faded(paler(picture.colour, 0.35F), told), Align::Centre});
    drawParagraph(canvas, shrunk(body, 50, 2),
                  ending != nullptr ? std::string(ending->story) : storyOfFailure(results, own), 21,
                  faded(ink::plain, told));
    return backButton(page.ui, standingsLabel, shrunk(buttons, 300, 0));
}

} // namespace mazerace::client
