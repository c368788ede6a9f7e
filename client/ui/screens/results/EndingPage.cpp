#include "client/ui/screens/results/EndingPage.hpp"

#include "client/ui/screens/results/ResultsTables.hpp"

namespace mazerace::client {
namespace {

constexpr auto standingsLabel = "Standings";

const ResultRow* ownResult(const ResultsView& results) {
    const auto own = std::ranges::find_if(results.rows, &ResultRow::self);
    return own != results.rows.end() ? &*own : nullptr;
}

bool anyGotThrough(const ResultsView& results) {
    return std::ranges::any_of(results.rows, [&](const ResultRow& row) { return gotThrough(results, row); });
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
    if (own == nullptr || uiOf(traits).endingPicture == nullptr) {
        return false;
    }
    // A match of fewer floors has no ending to reach, and to finish it is no failure.
    return !own->ending.empty() || results.floor == std::ssize(traits.floorNames) || !anyGotThrough(results) ||
           own->floorsFinished == 0;
}

bool showEnding(const Page& page, const ResultsView& results) {
    const Float2 size(860, 660);
    const ResultRow& own = *ownResult(results);
    const ModeTraits::Ending* ending = results.traits->findEnding(own.ending);
    const ModeUi& mode = uiOf(*results.traits);
    const EndingPicture picture = mode.endingPicture(ending != nullptr ? ending->name : "");
    Canvas& canvas = page.canvas;
    page.ui.page(Screen::Ending, standingsLabel, size + Float2(20, 20));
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
        ending != nullptr ? ending->title : mode.failureTitle, cutTop(body, 62, 0).centre() + Float2(0, 4),
        {46, faded(paler(picture.colour, 0.35F), smoothStep(0.3F, 1, seconds)), Align::Centre, body.width - 40});
    canvas.rule(cutTop(body, 14, 0).centre(), 520);
    const float told = smoothStep(0.7F, 1.5F, seconds);
    canvas.text(tallyOf(results, own), cutBottom(body, 56, 0).centre(),
                {22, faded(paler(picture.colour, 0.35F), told), Align::Centre});
    drawParagraph(canvas, shrunk(body, 50, 2),
                  ending != nullptr ? std::string(ending->story)
                                    : mode.failureStory(results, own, anyGotThrough(results)),
                  21, faded(ink::plain, told));
    return backButton(page.ui, standingsLabel, shrunk(buttons, 300, 0));
}

void drawRays(Canvas& canvas, Float2 centre, int count, float turn, float reach, Rgba colour) {
    for (int ray = 0; ray < count; ++ray) {
        const float angle = (real(ray) / real(count) + turn) * fullTurn;
        canvas.beam(centre, reach * (0.7F + 0.3F * chanceOf(ray, 7)), angle, 0.45F * fullTurn / real(count), colour);
    }
}

} // namespace mazerace::client
