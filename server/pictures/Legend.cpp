#include "server/pictures/Legend.hpp"

#include "server/pictures/AnyScript.hpp"
#include "server/pictures/BitmapFont.hpp"
#include "server/pictures/Symbols.hpp"

#include <fmt/core.h>

#include <set>

namespace mazerace::pictures {
namespace {

constexpr int legendPadding = 24;
constexpr int legendHeadHeight = 92;
constexpr int legendKeyHeight = 84;

void drawLegendRow(Bitmap& bitmap, Dot corner, Dot size, const Run& run) {
    const int scale = std::clamp(std::min(size.y / 11, size.x / 140), 1, 4);
    const int radius = std::min(size.y / 2, 6 * scale + 1);
    const int top = corner.y + (size.y - letterHeight * scale) / 2;
    const bool won = run.finishTicks && run.place == 1;
    bitmap.fill(corner, size, won ? 0x382818 : shade::row);
    bitmap.fill(corner, {2 * scale, size.y}, looks::colourOf(run.who.livery));

    const std::string place = run.finishTicks ? std::to_string(run.place) : "";
    write(bitmap, {corner.x + 16 * scale - widthOf(place, scale), top}, place,
          {scale, won ? looks::coin : shade::faint});
    drawRacer(bitmap, corner + Dot{18 * scale + radius, size.y / 2}, radius, run.who.livery,
              run.finishTicks.has_value());

    const std::string outcome = outcomeOf(run);
    const int outcomeLeft = corner.x + size.x - widthOf(outcome, scale) - 3 * scale;
    write(bitmap, {outcomeLeft, top}, outcome, {scale, run.finishTicks ? shade::bright : shade::faint});
    const int nameLeft = corner.x + 21 * scale + 2 * radius;
    writeInAnyScript(bitmap, {nameLeft, top}, run.who.name,
                     {scale, looks::colourOf(run.who.livery), outcomeLeft - nameLeft - 3 * scale});
}

void drawKey(Bitmap& bitmap, Dot corner, int width, const replay::FloorTimeline& timeline) {
    constexpr int radius = 11;
    constexpr int columns = 3;
    int count = 0;
    const auto entry = [&](std::string_view label) {
        const Dot centre = corner + Dot{radius + count % columns * width / columns, 32 + count / columns * 38};
        ++count;
        write(bitmap, centre + Dot{2 * radius, -letterHeight}, label, {2, shade::plain});
        return centre;
    };
    drawStart(bitmap, entry("Start"), radius);
    std::set<std::pair<ThingType::Symbol, ThingKind>> kinds;
    for (const Prop& prop : timeline.newest().props) {
        kinds.emplace(typeOf(prop.thing.kind).symbol, prop.thing.kind);
    }
    for (const auto& [symbol, kind] : kinds) {
        if (std::string label(typeOf(kind).name); symbol != ThingType::Symbol::None) {
            label.front() = static_cast<char>(std::toupper(label.front()));
            drawObject(bitmap, entry(label), radius, {.kind = kind});
        }
    }
    if (timeline.mazes().size() > 1) {
        drawArrival(bitmap, entry("Arrival"), radius);
    }
}

} // namespace

void drawLegend(Bitmap& bitmap, Dot corner, int side, const replay::Replay& replay,
                const replay::FloorTimeline& timeline, const std::vector<Run>& runs) {
    bitmap.fill(corner, {side, side}, shade::panel);
    drawBorder(bitmap, corner, {side, side});
    corner = corner + Dot{legendPadding, legendPadding};
    side -= 2 * legendPadding;

    const int titleWidth = write(bitmap, corner, fmt::format("Floor {}", timeline.start().floor), {6, looks::coin});
    write(bitmap, corner + Dot{titleWidth + 16, 3 * letterHeight},
          fmt::format("of {}{}", replay.floors().size(), timeline.floorResults() ? "" : ", unfinished"),
          {3, shade::faint});
    writeInAnyScript(bitmap, corner + Dot{0, 58}, "Seed " + replay.setup().options.seed, {2, shade::faint, side});

    constexpr int mostRows = 22;
    constexpr int tallestRow = 56;
    const int count = std::max(1, static_cast<int>(runs.size()));
    const int columns = (count + mostRows - 1) / mostRows;
    const int rows = (count + columns - 1) / columns;
    const Dot pitch{(side + 4) / columns, std::min(tallestRow, (side - legendHeadHeight - legendKeyHeight) / rows)};
    for (int index = 0; const Run& run : runs) {
        drawLegendRow(bitmap, corner + Dot{index / rows * pitch.x, legendHeadHeight + index % rows * pitch.y},
                      pitch - Dot{4, std::max(1, pitch.y / 12)}, run);
        ++index;
    }
    drawKey(bitmap, corner + Dot{0, side - legendKeyHeight}, side, timeline);
}

} // namespace mazerace::pictures
