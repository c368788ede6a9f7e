#include "client/ui/screens/results/ResultsTables.hpp"

#include "client/ui/ModeUi.hpp"
#include "client/ui/widgets/Widgets.hpp"

namespace mazerace::client {
namespace {

constexpr float resultRowHeight = 34;
constexpr std::size_t tableRows = 8;

/// The start of a table's row: place, marker and name.
void drawRacer(Canvas& canvas, const ResultRow& row, Box line, float nameWidth, float opacity) {
    const float y = line.centre().y;
    if (row.self) {
        canvas.rectangle(line, faded(liveryColour(row.livery), 0.15F * opacity));
    }
    canvas.text(std::to_string(row.place), {line.left + 22, y},
                {22, faded(medalColour(row.place), opacity), Align::Centre});
    canvas.marker(row.livery, {line.left + 56, y}, 9, opacity);
    Rgba colour = row.self ? ink::bright : ink::plain;
    if (row.ghost && nameWidth < 200) { // A badge would leave no room for the name.
        colour = ink::herald;
    } else if (row.ghost) {
        nameWidth = std::min(canvas.widthOf(row.name, 22) + 1, nameWidth - badgeWidth(canvas, "Ghost") + 4);
        drawBadge(canvas, "Ghost", {line.left + 84 + nameWidth, y}, faded(ink::herald, opacity));
    }
    canvas.name(row.name, {line.left + 78, y}, {22, faded(colour, opacity), Align::Left, nameWidth});
}

std::string finishText(const ResultRow& row) {
    return row.finishSeconds ? raceTimeText(*row.finishSeconds) : "—";
}

float arrival(float seconds, float rowsDown) {
    return smoothStep(0, 0.25F, seconds - 0.06F * rowsDown);
}

std::string verdict(const ResultsView& results) {
    const auto winners = std::ranges::count(results.rows, 1, &ResultRow::place);
    if (const auto own = uiOf(*results.traits).verdict; own != nullptr && !own(results).empty()) {
        return own(results);
    }
    if (winners == 0 || results.rows.front().points == 0) {
        return "The maze wins";
    }
    if (winners > 1) {
        return "A dead heat";
    }
    return results.rows.front().self ? "You win!" : results.rows.front().name + " wins";
}

/// In a mode with endings: the winner's, or that there was none to be had.
std::string epilogue(const ResultsView& results) {
    const ModeTraits& traits = *results.traits;
    if (const auto own = uiOf(traits).epilogue) {
        return own(results);
    }
    if (traits.endings.empty() || results.rows.empty()) {
        return {};
    }
    if (hasOneFloor(traits)) {
        const std::optional<float> time = results.rows.front().finishSeconds;
        return time ? fmt::format("First out, in {}", raceTimeText(*time)) : "Nobody got out in time";
    }
    if (const ModeTraits::Ending* ending = traits.findEnding(results.rows.front().ending)) {
        const bool alone = std::ranges::count(results.rows, 1, &ResultRow::place) == 1;
        return alone ? fmt::format("The winner’s ending: {}", ending->title) : "";
    }
    const auto through = [&](const ResultRow& row) { return gotThrough(results, row); };
    if (std::ranges::any_of(results.rows, through)) {
        return {};
    }
    return fmt::format("Nobody reached the {} of {} {} in time", traits.exitWord, traits.floorWord, results.floor);
}

} // namespace

float standingsDelay(const ResultsView& results) {
    return lookOf(*results.traits).reveals ? 1.2F : 2.4F;
}

Rgba medalColour(int place) {
    constexpr std::array<std::uint32_t, 4> colours{0xffd040, 0xd0d8e6, 0xdc9460, 0x968e88};
    return solidColour(colours.at(static_cast<std::size_t>(std::clamp(place, 1, 4) - 1)));
}

bool gotThrough(const ResultsView& results, const ResultRow& row) {
    return !row.ending.empty() || row.floorsFinished >= results.floor;
}

Float2 floorResultsSize(const ResultsView& results) {
    return {uiOf(*results.traits).longScores ? 578.0F : 540.0F,
            128 + resultRowHeight * real(std::min(results.rows.size(), tableRows))};
}

void drawFloorResults(Canvas& canvas, const ResultsView& results, Box box, std::string_view subtitle, float seconds) {
    const ModeUi& mode = uiOf(*results.traits);
    const float shown = arrival(seconds, 0);
    canvas.panel(box, faded(ink::brass, shown), 0.94F * shown);
    canvas.text(hasOneFloor(*results.traits) ? "Standings" : floorText(*results.traits, results.floor) + " standings",
                {box.centre().x, box.top + (subtitle.empty() ? 44.0F : 32.0F)},
                {30, faded(ink::bright, shown), Align::Centre});
    canvas.text(subtitle, {box.centre().x, box.top + 64},
                {18, faded(ink::plain, shown), Align::Centre, box.width - 24});

    const auto fromRight =
        mode.longScores ? std::array{262.0F, 186.0F, 102.0F, 24.0F} : std::array{224.0F, 146.0F, 84.0F, 24.0F};
    const auto cell = [&](std::size_t column, std::string_view text, float y, float size, Rgba colour) {
        canvas.text(text, {box.right() - fromRight.at(column), y}, {size, colour, Align::Right});
    };
    const std::array<std::string, 4> headings{"Time", headingOf(results.traits->coinWord),
                                              std::string(mode.gainedHeading), "Total"};
    for (std::size_t column = 0; column < headings.size(); ++column) {
        cell(column, headings.at(column), box.top + 98, 16, faded(ink::faint, shown));
    }
    const std::vector<ResultRow> rows = topAndSelf(results.rows, tableRows);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const ResultRow& row = rows[index];
        const Box line{box.left + 12, box.top + 112 + resultRowHeight * real(index), box.width - 24, resultRowHeight};
        const float opacity = arrival(seconds, real(index));
        const float y = line.centre().y;
        const int uncounted = rounded(real(row.gained) * smoothStep(1.3F, 0.5F, seconds));
        drawRacer(canvas, row, line, box.width - fromRight[0] - 172, opacity);
        cell(0, finishText(row), y, 20, faded(ink::plain, opacity));
        if (mode.drawCoinPips != nullptr) {
            mode.drawCoinPips(canvas, row.coins, {box.right() - fromRight[1], y}, opacity);
        } else {
            cell(1, std::to_string(row.coins), y, 20, faded(coinColour, opacity));
        }
        cell(2, fmt::format("+{}", row.gained), y, 20, faded(row.gained > 0 ? exitColour : ink::faint, opacity));
        cell(3, std::to_string(row.points - uncounted), y, 22, faded(ink::bright, opacity));
    }
    canvas.rectangle({box.left + 12, box.bottom() - 9,
                      (box.width - 24) * saturate(results.secondsLeft / (results.secondsLeft + seconds + 0.001F)), 2},
                     faded(ink::brass, shown));
}

void drawPodium(Canvas& canvas, const ResultsView& results, Box area, float seconds) {
    constexpr float gap = 14;
    constexpr float heading = 44;
    constexpr float headline = 70;
    const std::string story = epilogue(results);
    canvas.text(verdict(results), {area.centre().x, area.top + (story.empty() ? 30.0F : 18.0F)},
                {story.empty() ? 52.0F : 40.0F, {255, 222, 150}, Align::Centre, area.width, true});
    canvas.text(story, {area.centre().x, area.top + 53}, {19, ink::plain, Align::Centre, area.width, true});
    area = {area.left, area.top + headline, area.width, area.height - headline};
    drawAwards(canvas, results, area, seconds);

    // Side by side, unless the area is too narrow for that and tall enough to stack them.
    Box steps{area.left, area.top, (area.width - gap) / 2, area.height};
    Box table{steps.right() + gap, area.top, steps.width, area.height};
    if (area.width < 640 && area.height > 0.7F * area.width) {
        const float wanted = heading + 10 + resultRowHeight * real(results.rows.size());
        const float height = std::min(wanted, area.height * 0.5F);
        steps = {area.left, area.top, area.width, area.height - height - gap};
        table = {area.left, steps.bottom() + gap, area.width, height};
    }
    drawSteps(canvas, results, steps, seconds);

    canvas.panel(table, ink::brass, 0.94F);
    const bool timed = hasOneFloor(*results.traits);
    const float nameGap = timed ? 262 : 226;
    const bool wide = table.width >= nameGap + 126;
    const float column = table.right() - 104;
    if (wide) {
        canvas.text(timed ? "Time" : headingOf(results.traits->floorWord), {column, table.top + 26},
                    {16, ink::faint, Align::Right});
    }
    canvas.text("Points", {table.right() - 24, table.top + 26}, {16, ink::faint, Align::Right});
    const int room = std::max(1, floored((table.height - heading - 6) / resultRowHeight));
    const std::vector<ResultRow> rows = topAndSelf(results.rows, static_cast<std::size_t>(room));
    const float pitch = std::min(48.0F, (table.height - heading - 6) / real(std::max<std::size_t>(rows.size(), 1)));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Box line{table.left + 12, table.top + heading + pitch * real(index), table.width - 24, pitch - 2};
        const float opacity = arrival(seconds, real(index));
        drawRacer(canvas, rows[index], line, table.width - (wide ? nameGap : 154.0F), opacity);
        if (wide) {
            canvas.text(timed ? finishText(rows[index]) : std::to_string(rows[index].floorsFinished),
                        {column, line.centre().y}, {22, faded(ink::plain, opacity), Align::Right});
        }
        canvas.text(std::to_string(rows[index].points), {table.right() - 24, line.centre().y},
                    {22, faded(coinColour, opacity), Align::Right});
    }
}

} // namespace mazerace::client
