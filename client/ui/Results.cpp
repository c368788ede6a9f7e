#include "client/ui/Results.hpp"

#include "client/render/Livery.hpp"
#include "client/render/Sprites.hpp"
#include "client/ui/Screens.hpp"
#include "client/ui/Wording.hpp"

namespace mazerace::client {
namespace {

constexpr float rowHeight = 38;
constexpr std::size_t tableRows = 8;

sf::Color medalColour(int place) {
    constexpr std::array<std::uint32_t, 4> colours{0xffd040ff, 0xd0d8e6ff, 0xdc9460ff, 0x968e88ff};
    return sf::Color(colours.at(static_cast<std::size_t>(std::clamp(place, 1, 4) - 1)));
}

/// The start of a table's row: place, marker and name.
void drawRacer(Canvas& canvas, const ResultRow& row, Box line, float nameWidth, float opacity) {
    const float y = line.centre().y;
    if (row.self) {
        canvas.rectangle(line, faded(liveryColour(row.livery), 0.15F * opacity));
    }
    canvas.text(std::to_string(row.place), {line.left + 22, y},
                {22, faded(medalColour(row.place), opacity), Align::Centre});
    canvas.marker(row.livery, {line.left + 56, y}, 9, opacity);
    canvas.text(row.name, {line.left + 78, y},
                {22, faded(row.self ? ink::bright : ink::plain, opacity), Align::Left, nameWidth});
}

float arrival(float seconds, float rowsDown) {
    return smoothStep(0, 0.25F, seconds - 0.06F * rowsDown);
}

void drawStep(Canvas& canvas, const ResultRow& row, Float2 foot, float seconds) {
    const float height = (156 - 36 * real(std::clamp(row.place, 1, 3))) * (0.5F + 0.5F * smoothStep(0, 0.6F, seconds));
    const Box step{foot.x - 63, foot.y - height, 126, height};
    const sf::Color medal = medalColour(row.place);
    canvas.rectangle(step, toColour(mix(Rgb(0.1F, 0.09F, 0.15F), toRgb(medal), 0.14F)));
    canvas.rectangle({step.left, step.top + 6, step.width, 5}, faded(ink::night, 0.5F));
    canvas.rectangle({step.left - 3, step.top, step.width + 6, 6}, medal);
    canvas.text(std::to_string(row.place), step.centre() + Float2(0, 4), {34, medal, Align::Centre});

    const bool winner = row.place == 1;
    const float hop = winner ? 14 * std::abs(std::sin(seconds * 4)) : 0;
    const Float2 body(foot.x, step.top - 54 - hop);
    canvas.sprite(racerFrame(row.livery, {}, false), body, 5);
    canvas.sprite(racerFrame(row.livery, {}, true), body, 5, liveryColour(row.livery));
    canvas.sprite(torchFrame(seconds + real(row.livery)), body + Float2(30, 0), 5);
    canvas.text(row.name, {foot.x, foot.y + 22}, {21, ink::bright, Align::Centre, 128});
    for (int spark = 0; winner && spark < 6; ++spark) {
        const Float2 at = Float2(foot.x, step.top - 70) + heading(real(spark) * 0.75F + 2.85F) * 76.0F;
        canvas.star(at, 3 + 8 * pulse(seconds + real(spark) * 0.43F, 0.8F), 4, 0.25F, coinColour);
    }
}

void drawSteps(Canvas& canvas, const ResultsView& results, Box box, float seconds) {
    constexpr std::array offsets{0.0F, -136.0F, 136.0F};
    canvas.panel(box, ink::brass, 0.94F);
    for (std::size_t index = 0; index < std::min(offsets.size(), results.rows.size()); ++index) {
        drawStep(canvas, results.rows[index], {box.centre().x + offsets.at(index), box.bottom() - 60}, seconds);
    }
}

std::string verdict(const ResultsView& results) {
    const auto winners = std::ranges::count(results.rows, 1, &ResultRow::place);
    if (winners == 0 || results.rows.front().points == 0) {
        return "The maze wins";
    }
    if (winners > 1) {
        return "A dead heat";
    }
    return results.rows.front().self ? "You win!" : results.rows.front().name + " wins";
}

} // namespace

void drawFloorResults(Canvas& canvas, const ResultsView& results, float seconds) {
    const std::vector<ResultRow> rows = topAndSelf(results.rows, tableRows);
    const Box box = canvas.centred(760, 146 + rowHeight * real(rows.size()));
    canvas.panel(box, ink::brass, 0.94F);
    canvas.text(fmt::format("Floor {} results", results.floor), {box.centre().x, box.top + 44},
                {34, ink::bright, Align::Centre});
    canvas.rule({box.centre().x, box.top + 78}, box.width - 80);

    const auto cell = [&](std::size_t column, std::string_view text, float y, float size, sf::Color colour) {
        constexpr std::array fromRight{290.0F, 210.0F, 120.0F, 36.0F};
        canvas.text(text, {box.right() - fromRight.at(column), y}, {size, colour, Align::Right});
    };
    constexpr std::array headings{"Time", "Coins", "Points", "Total"};
    for (std::size_t column = 0; column < headings.size(); ++column) {
        cell(column, headings.at(column), box.top + 106, 17, ink::faint);
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const ResultRow& row = rows[index];
        const Box line{box.left + 20, box.top + 124 + rowHeight * real(index), box.width - 40, rowHeight};
        const float opacity = arrival(seconds, real(index));
        const float y = line.centre().y;
        drawRacer(canvas, row, line, 270, opacity);
        cell(0, row.finishSeconds ? raceTimeText(*row.finishSeconds) : "—", y, 22, faded(ink::plain, opacity));
        cell(1, std::to_string(row.coins), y, 22, faded(coinColour, opacity));
        cell(2, fmt::format("+{}", row.gained), y, 22, faded(row.gained > 0 ? exitColour : ink::faint, opacity));
        cell(3, std::to_string(row.points), y, 22, faded(ink::bright, opacity));
    }
}

void drawPodium(Canvas& canvas, const ResultsView& results, Box area, float seconds) {
    const float width = area.width / 2 - 10;
    drawSteps(canvas, results, {area.left, area.top, width, area.height}, seconds);

    const Box table{area.right() - width, area.top, width, area.height};
    canvas.panel(table, ink::brass, 0.94F);
    canvas.text("Floors", {table.right() - 100, table.top + 30}, {17, ink::faint, Align::Right});
    canvas.text("Points", {table.right() - 26, table.top + 30}, {17, ink::faint, Align::Right});
    const std::vector<ResultRow> rows = topAndSelf(results.rows, static_cast<std::size_t>(std::max(1.0F, (area.height - 60) / rowHeight)));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Box line{table.left + 12, table.top + 50 + rowHeight * real(index), table.width - 24, rowHeight};
        const float opacity = arrival(seconds, real(index));
        drawRacer(canvas, rows[index], line, width - 230, opacity);
        canvas.text(std::to_string(rows[index].floorsFinished), {table.right() - 100, line.centre().y},
                    {22, faded(ink::plain, opacity), Align::Right});
        canvas.text(std::to_string(rows[index].points), {table.right() - 26, line.centre().y},
                    {22, faded(coinColour, opacity), Align::Right});
    }
}

void drawMatchResults(Canvas& canvas, const ResultsView& results, const LobbyView& lobby, float seconds) {
    const Box page = canvas.centred(920, 680);
    canvas.text(verdict(results), {page.centre().x, page.top + 64},
                {60, {255, 222, 150}, Align::Centre, page.width, true});
    canvas.text("Seed: " + results.seed, {page.centre().x, page.top + 126},
                {22, ink::plain, Align::Centre, page.width, true});
    drawPodium(canvas, results, {page.left, page.top + 166, page.width, 374}, seconds);
    drawLobbyPrompt(canvas, lobby, "Race again", page.top + 586);
}

} // namespace mazerace::client
