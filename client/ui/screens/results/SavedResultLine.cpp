#include "client/ui/screens/results/SavedResultLine.hpp"

#include "client/ui/screens/results/RecordsTables.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

constexpr float receiptPatienceSeconds = 10;
constexpr float secondsForEachBest = 2.5F;

/// Returns where the detail ends.
Float2 drawOutcome(Canvas& canvas, Box box, const char* outcome, Rgba colour, const std::string& detail) {
    canvas.disc(leftOf(cutLeft(box, 26, 0), 6), 6, colour);
    canvas.text(outcome, leftOf(box) - Float2(0, 12), {21, colour});
    canvas.text(detail, leftOf(box) + Float2(0, 13), {18, ink::plain, Align::Left, box.width});
    return leftOf(box, canvas.widthOf(detail, 18)) + Float2(0, 13);
}

/// Several take turns.
void drawNewBests(Canvas& canvas, Box box, const std::vector<Feat>& bests, float seconds) {
    const Float2 centre = box.centre();
    const float shown = smoothStep(0, 0.4F, seconds);
    canvas.glow(centre, {box.width / 2, box.height / 2}, faded(coinColour, 0.2F * shown));
    for (int spark = 0; spark < 14; ++spark) {
        const float flight = seconds * 0.45F + chanceOf(spark, 0);
        const float flown = flight - std::floor(flight);
        const Float2 offset((spark % 2 == 0 ? 1.0F : -1.0F) * (box.width / 2 - 70 + 64 * flown),
                            (chanceOf(spark, 1) - 0.5F) * (box.height - 16) * (0.4F + 0.6F * flown));
        canvas.star(centre + offset, 7 - 3 * flown, 4, 0.35F,
                    faded(coinColour, shown * smoothStep(0, 0.15F, flown) * smoothStep(1, 0.6F, flown)), flown / 2);
    }
    const Feat& best = bests[static_cast<std::size_t>(floored(seconds / secondsForEachBest)) % bests.size()];
    canvas.text(bests.size() == 1 ? "New personal best!" : fmt::format("{} new personal bests!", bests.size()),
                centre - Float2(0, 12), {21, faded(coinColour, shown), Align::Centre});
    canvas.text(capitalised(best.name) + ": " + describeValue(best), centre + Float2(0, 13),
                {18, faded(ink::bright, shown), Align::Centre, box.width - 140});
}

} // namespace

void ReceiptStrip::show(const Page& page, Box box) {
    Canvas& canvas = page.canvas;
    const std::optional<protocol::Receipt>& receipt = page.frame().receipt;
    canvas.panel(box, ink::brass, 0.94F);
    box = shrunk(box, 20, 2);
    if (!receipt) {
        m_secondsWaited += page.ui.elapsed();
        if (m_secondsWaited < receiptPatienceSeconds) {
            drawOutcome(canvas, box, "Saving…", ink::faint, "Your rating comes next.");
        } else {
            drawOutcome(canvas, box, "Not confirmed", coinColour, "No word has come of whether this result was kept.");
        }
        return;
    }
    if (!receipt->stored) {
        const std::string& cause = page.uiState.notSavedBecause;
        drawOutcome(canvas, box, "Not saved", ink::alarm,
                    cause.empty() ? "The result could not be written to the disk." : capitalised(cause));
        return;
    }

    if (!receipt->newBests.empty()) {
        if (!m_secondsSaved) {
            page.ui.play(MenuSound::Joined);
        }
        m_secondsSaved = m_secondsSaved.value_or(0) + page.ui.elapsed();
        drawNewBests(canvas, cutRight(box, 400), receipt->newBests, *m_secondsSaved);
    }
    if (!receipt->rating) {
        const std::string& cause = receipt->unratedBecause;
        drawOutcome(canvas, box, "Saved", exitColour, cause.empty() ? "Unrated" : "Unrated: " + cause);
        return;
    }
    const Float2 end = drawOutcome(canvas, box, "Saved", exitColour, fmt::format("Rating {}", *receipt->rating));
    const RecordsTable::Cell change = ratingChangeCell(receipt->ratingChange);
    canvas.text(change.text, end + Float2(10, 0), {18, change.colour});
}

} // namespace mazerace::client
