#include "client/ui/screens/results/SeedCheckLine.hpp"

#include "client/ui/screens/results/SeedWording.hpp"

namespace mazerace::client {
namespace {

void drawTick(Canvas& canvas, Float2 centre) {
    const std::array<Float2, 6> corners{{{-6, -5}, {-4, -7}, {0, -3}, {7, -11}, {9, -9}, {0, 2}}};
    canvas.polygon(centre + Float2(-1, 4), corners, exitColour);
}

const char* seedRemark(const ResultsView& results) {
    switch (results.seedCheck) {
    case SeedCheck::Pending:
        return "Checking it…";
    case SeedCheck::Passed:
        return "As promised, and its walls fit";
    case SeedCheck::HashOnly:
        return results.map.empty() ? "As promised; walls not checked" : "As promised; a map is not checked";
    case SeedCheck::Unchecked:
        return "Not checked";
    case SeedCheck::WrongHash:
    case SeedCheck::WrongWalls:
        break;
    }
    return "It failed the check";
}

} // namespace

void showSeed(const Page& page, Box box, const ResultsView& results) {
    Canvas& canvas = page.canvas;
    const bool failed = seedProblem(results.seedCheck).has_value();
    canvas.panel(box, failed ? ink::alarm : ink::brass, 0.94F);
    box = shrunk(box, 20, 9);
    Box words = cutLeft(box, 280, 0);
    const char* grown =
        hasOneFloor(*results.traits) ? "This maze grew from the seed" : "These mazes grew from the seed";
    const char* origin = results.map.empty() ? grown : "This match on a map had the seed";
    canvas.text(failed ? "The server says that its seed was" : origin, leftOf(words) - Float2(0, 10),
                {17, ink::plain, Align::Left, words.width});
    if (results.seedCheck == SeedCheck::Passed) {
        drawTick(canvas, leftOf(cutLeft(words, 22, 0), 7) + Float2(0, 11));
    }
    canvas.text(seedRemark(results), leftOf(words) + Float2(0, 11), {15, failed ? ink::alarm : ink::faint});
    showCopyable(page.ui, box, "", results.seed, "Copy seed");
}

void drawSeedWarning(Canvas& canvas, Box& area, SeedCheck check) {
    const std::optional<std::string> problem = seedProblem(check);
    if (!problem) {
        return;
    }
    const Box banner = cutTop(area, 72, 2);
    canvas.rectangle(shrunk(banner, 2, 2), {128, 22, 20});
    canvas.panel(banner, ink::alarm, 0);
    canvas.text("Do not trust this result", banner.centre() - Float2(0, 14), {28, ink::bright, Align::Centre});
    canvas.text(capitalised(*problem) + ".", banner.centre() + Float2(0, 18),
                {19, ink::bright, Align::Centre, banner.width - 30});
}

} // namespace mazerace::client
