#include "client/ui/screens/results/SeedCheckLine.hpp"

#include "client/ui/screens/results/SeedWording.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

void drawTick(Canvas& canvas, Float2 centre) {
    const std::array<Float2, 6> corners{{{-6, -5}, {-4, -7}, {0, -3}, {7, -11}, {9, -9}, {0, 2}}};
    canvas.polygon(centre + Float2(-1, 4), corners, exitColour);
}

const char* seedRemark(const ResultsView& results) {
    switch (results.seedCheck) {
    case SeedCheck::Pending:
        return "It is being checked";
    case SeedCheck::Passed:
        return "As promised, and its walls fit";
    case SeedCheck::HashOnly:
        return results.map.empty() ? "As promised; walls not checked" : "As promised; a map is not checked";
    case SeedCheck::Unchecked:
        return "It was not checked";
    case SeedCheck::WrongHash:
    case SeedCheck::WrongWalls:
        break;
    }
    return "It failed the check";
}

} // namespace

void showSeedButton(const Page& page, Box box, const ResultsView& results) {
    if (button(page.ui, "Copy seed", box)) {
        page.ui.copy(results.seed);
        page.ui.notify(fmt::format("Copied the seed, {}. {}.", results.seed, seedRemark(results)));
    }
    if (results.seedCheck == SeedCheck::Passed) {
        drawTick(page.canvas, rightOf(box, 20));
    }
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
