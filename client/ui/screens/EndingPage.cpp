#include "client/ui/screens/EndingPage.hpp"

#include "client/ui/Results.hpp"
#include "client/ui/screens/EndingPictures.hpp"

namespace mazerace::client {
namespace {

constexpr auto standingsLabel = "Standings";

const ResultRow* ownResult(const ResultsView& results) {
    const auto own = std::ranges::find_if(results.rows, &ResultRow::self);
    return own != results.rows.end() ? &*own : nullptr;
}

std::string storyOfFailure(const ResultsView& results) {
    const ModeTraits& traits = *results.traits;
    const bool others =
        std::ranges::any_of(results.rows, [&](const ResultRow& row) { return gotThrough(results, row); });
    return fmt::format(
        "The torch burned down on {} {}, with the {} still somewhere ahead. {} What you carried stays in "
        "the dark, for whoever comes next.",
        traits.floorWord, results.floor, traits.exitWord,
        others ? "Others got there without you." : "Nobody reached it in time.");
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
    const EndingPicture& picture = endingPictureOf(ending != nullptr ? ending->name : "");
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

    canvas.text(
        ending != nullptr ? ending->title : "Lost in the dark", cutTop(body, 62, 0).centre() + Float2(0, 4),
        {46, faded(paler(picture.colour, 0.35F), smoothStep(0.3F, 1, seconds)), Align::Centre, body.width - 40});
    canvas.rule(cutTop(body, 14, 0).centre(), 520);
    const float told = smoothStep(0.7F, 1.5F, seconds);
    canvas.text(fmt::format("{}  ·  {} finished", countText(own.points, "point"),
                            countText(own.floorsFinished, results.traits->floorWord)),
                cutBottom(body, 46, 0).centre(), {18, faded(ink::faint, told), Align::Centre});
    drawParagraph(canvas, shrunk(body, 50, 2), ending != nullptr ? std::string(ending->story) : storyOfFailure(results),
                  21, faded(ink::plain, told));
    return backButton(page.ui, standingsLabel, shrunk(buttons, 300, 0));
}

} // namespace mazerace::client
