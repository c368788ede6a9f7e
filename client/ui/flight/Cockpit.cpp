#include "client/ui/flight/Cockpit.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/flight/FlightSigns.hpp"
#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {
namespace {

constexpr float unlitOpacity = 0.11F;

/// A panel with the lines of a tube's screen.
void drawTube(Canvas& canvas, Box box, sf::Color edge) {
    constexpr float pitch = 4;
    canvas.panel(box, edge);
    for (int line = 1; real(line + 1) * pitch <= box.height; ++line) {
        canvas.rectangle({box.left + 3, box.top + real(line) * pitch, box.width - 6, 1}, faded(edge, 0.06F));
    }
}

void drawSevenSegments(Canvas& canvas, Box box, std::optional<int> digit) {
    // Clockwise from the top, and then the middle.
    constexpr std::array lit{0x3fU, 0x06U, 0x5bU, 0x4fU, 0x66U, 0x6dU, 0x7dU, 0x07U, 0x7fU, 0x6fU};
    constexpr float stroke = 3;
    const float rise = (box.height - 3 * stroke) / 2;
    const auto across = [&](float top) { return Box{box.left + stroke - 1, top, box.width - 2 * stroke + 2, stroke}; };
    const auto down = [&](float left, bool lower) {
        return Box{left, box.top + stroke - 1 + (lower ? rise + stroke : 0), stroke, rise + 2};
    };
    const float right = box.right() - stroke;
    unsigned bits = digit ? lit.at(static_cast<std::size_t>(*digit)) : 0;
    for (const Box segment : {across(box.top), down(right, false), down(right, true), across(box.bottom() - stroke),
                              down(box.left, true), down(box.left, false), across(box.top + stroke + rise)}) {
        canvas.rectangle(segment, faded(artifactColour, (bits & 1U) != 0 ? 1 : unlitOpacity));
        bits >>= 1U;
    }
}

void drawCounter(Canvas& canvas, Box box, int value) {
    constexpr int places = 6;
    value = std::clamp(value, 0, 999'999);
    for (int place = 0; place < places; ++place, value /= 10) {
        drawSevenSegments(canvas, cutRight(box, 16, 5),
                          value > 0 || place == 0 ? std::optional(value % 10) : std::nullopt);
    }
}

void drawHullCells(Canvas& canvas, Box box, Gauge hull, sf::Color colour) {
    constexpr int cells = 20;
    const float pitch = (box.width + 2) / cells;
    for (int cell = 0; cell < cells; ++cell) {
        const float share = (real(cell) + 0.01F) / cells;
        const sf::Color lost = share < hull.lately ? ink::bright : faded(colour, unlitOpacity);
        canvas.rectangle(cutLeft(box, pitch - 2, 2), share < hull.level ? colour : lost);
    }
}

} // namespace

void drawPrizeRack(Canvas& canvas, Box box, const Scene& scene, std::string_view errand, float sincePrize) {
    constexpr float gap = 6;
    drawTube(canvas, box, phosphorColour);
    box = shrunk(box, 12, 10);
    Box rack = cutTop(box, 52, 6);
    const float width = (rack.width - keycardCount * gap) / (keycardCount + 1);
    for (int rank = 0; rank <= keycardCount; ++rank) {
        const Box slot = cutLeft(rack, width, gap);
        const sf::Color colour = colourOfPrize(rank);
        const bool held = rank < scene.coins;
        const float hop = rank == scene.coins - 1 ? saturate(sincePrize / 0.6F) : 1;
        canvas.gradient(slot, faded(colour, 0.05F), faded(colour, held ? 0.9F - 0.5F * hop : 0.1F));
        canvas.rectangle({slot.left, slot.bottom() - 2, slot.width, 2}, faded(colour, held ? 1 : 0.35F));
        if (held) {
            canvas.sprite(prizeFrame(rank), slot.centre() - Float2(0, 1 + 36 * hop * (1 - hop)), 3);
        } else {
            drawPrizeSign(canvas, rank, slot.centre(), 11, faded(colour, 0.45F));
            drawPrizeSign(canvas, rank, slot.centre(), 7.5F, ink::night);
        }
    }
    const float size = canvas.widthOf(errand, 17) > box.width + 8 ? 15.5F : 17;
    canvas.text(errand, leftOf(box), {size, paler(goalColour(scene.quest->goal), 0.45F), Align::Left, box.width + 8});
}

void drawInstruments(Canvas& canvas, Box box, const Scene& scene, Gauge hull, float alarm, const FightKeys& keys) {
    const sf::Color colour = alarm > 0 || scene.self.stunned ? ink::alarm : phosphorColour;
    drawTube(canvas, box, colour);
    canvas.rectangle(shrunk(box, 3, 3), faded(ink::alarm, 0.22F * alarm));
    box = shrunk(box, 12, 9);
    const auto row = [&](const char* label, float height) {
        Box line = cutTop(box, height, 7);
        canvas.text(label, leftOf(cutLeft(line, 54, 0)), {15, colour});
        return line;
    };
    drawHullCells(canvas, row("HULL", 17), hull, scene.fighter->shielded ? shieldColour : colour);
    drawCounter(canvas, row("SCORE", 27), scene.ownStanding().points);
    if (scene.finished) {
        canvas.text("Out of the pyramid", rightOf(box), {15, ink::faint, Align::Right, box.width});
        return;
    }

    drawKeycap(canvas, keys.respawn, leftOf(cutLeft(box, keycapWidth(canvas, keys.respawn), 0)), 0.6F);
    const int doors = scene.quest->doorsPassed;
    canvas.text(fmt::format("{} {}", keys.respawn.empty() ? "Restarts at the" : "To",
                            doors > 0 ? doorName(doors - 1) : "start"),
                rightOf(box), {15, ink::faint, Align::Right, box.width});
}

} // namespace mazerace::client
