#include "client/ui/watch/Standings.hpp"

#include "client/look/words/StandingsRows.hpp"
#include "client/ui/screens/results/ResultsTables.hpp"

namespace mazerace::client {
namespace {

constexpr float tablePitch = 28;
constexpr float tableHeading = 26;
constexpr float tablePadding = 7;
constexpr float pipsFromRight = 90;

void drawTableRow(Canvas& canvas, const StandingsRow& row, Box line, const SpectatorScene& spectatorScene,
                  int lastPlace) {
    const ModeUi& mode = uiOf(*spectatorScene.traits);
    const bool final = row.racer == nullptr;
    const bool pips =
        mode.drawCoinPips != nullptr && !final && !row.racer->standing.finishSeconds && !row.racer->standing.away;
    const float taken =
        pips ? pipsFromRight + coinPipsWidth - 4 : mode.watchColumns[0] + canvas.widthOf(row.cells[0].text, 17);
    const float y = line.centre().y;
    canvas.text(final ? std::to_string(row.place) : placeText(row.place, lastPlace, spectatorScene.racers.size()),
                {line.left + 13, y}, {16, final ? medalColour(row.place) : ink::faint, Align::Centre});
    canvas.marker(row.livery, {line.left + 36, y}, 7, row.opacity);
    canvas.name(row.name, {line.left + 50, y},
                {18, faded(ink::plain, row.opacity), Align::Left, line.width - 56 - taken});
    if (mode.drawWatchRow != nullptr && !final) {
        mode.drawWatchRow(canvas, spectatorScene, *row.racer, line);
    }
    if (pips) {
        mode.drawCoinPips(canvas, row.racer->standing.coins, rightOf(line, pipsFromRight), row.opacity);
    }
    for (std::size_t column = mode.drawCoinPips != nullptr && !final ? 1 : 0; column < row.cells.size(); ++column) {
        const Label& cell = row.cells.at(column);
        canvas.text(cell.text, {line.right() - mode.watchColumns.at(column), y},
                    {17, faded(cell.colour, row.opacity), Align::Right});
    }
}

void drawTableHeading(Canvas& canvas, Box line, const SpectatorScene& spectatorScene, bool final,
                      const std::string& range) {
    const ModeTraits& traits = *spectatorScene.traits;
    const std::array<std::string, 3> headings = standingsHeadings(spectatorScene, final);
    std::array<float, 3> columnsFromRight = uiOf(traits).watchColumns;
    columnsFromRight[0] = uiOf(traits).drawCoinPips != nullptr && !final ? pipsFromRight + 16 : columnsFromRight[0];
    canvas.text(range, leftOf(line, 8), {14, ink::faint});
    for (std::size_t column = 0; column < headings.size(); ++column) {
        canvas.text(headings.at(column), rightOf(line, columnsFromRight.at(column)), {14, ink::faint, Align::Right});
    }
}

} // namespace

float Standings::heightFor(const ClientFrame& frame) {
    const std::size_t rows = frame.floorResults ? frame.floorResults->rows.size() : frame.spectatorScene->racers.size();
    return tableHeading + 2 * tablePadding + tablePitch * real(rows);
}

// Places in a pack change at every step, faster than a row can be read or clicked. So they are held, but the
// figures are not.
void Standings::sample(const SpectatorScene& spectatorScene, float elapsed) {
    constexpr float sampleSeconds = 0.6F;
    const bool cut = std::exchange(m_cut, spectatorScene.cut) != spectatorScene.cut;
    if (cut) {
        m_ranks.clear();
    }
    m_sinceSample += elapsed;
    if (cut || m_sinceSample > sampleSeconds || m_racers.size() != spectatorScene.racers.size()) {
        m_sinceSample = 0;
        m_racers = spectatorScene.racers;
    }
    for (ShownRacer& held : m_racers) {
        const auto fresh = std::ranges::find(spectatorScene.racers, held.seat, &ShownRacer::seat);
        const int place = std::exchange(held, *fresh).standing.place;
        held.standing.place = place;
    }
}

void Standings::scroll(Ui& ui, Box box, int hidden) {
    if (hidden > 0 && ui.device() == Device::Mouse && box.contains(ui.pointer())) {
        m_first += ui.take(Command::Kind::ScrollDown) ? 3 : 0;
        m_first -= ui.take(Command::Kind::ScrollUp) ? 3 : 0;
    }
    m_first = std::clamp(m_first, 0, hidden);
}

std::optional<Seat> Standings::show(const Page& page, Box box, std::optional<Seat> subject) {
    const ClientFrame& frame = page.frame();
    sample(*frame.spectatorScene, page.ui.elapsed());
    const bool final = frame.floorResults.has_value();
    const std::vector<StandingsRow> rows =
        final ? resultRows(*frame.floorResults, *frame.spectatorScene) : liveRows(m_racers, *frame.spectatorScene);
    const int count = static_cast<int>(rows.size());
    const int fitting =
        std::clamp(floored((box.height - tableHeading - 2 * tablePadding) / tablePitch + 0.01F), 0, count);
    if (std::exchange(m_subject, subject) != subject && subject) {
        const auto rank = static_cast<int>(std::ranges::find(rows, subject, &StandingsRow::seat) - rows.begin());
        m_first = rank < fitting ? 0 : std::min(rank, std::max(m_first, rank - fitting + 1));
    }
    scroll(page.ui, box, count - fitting);

    page.canvas.panel(box);
    Box body = shrunk(box, 6, tablePadding);
    drawTableHeading(page.canvas, cutTop(body, tableHeading, 0), *frame.spectatorScene, final,
                     fitting < count ? fmt::format("{}–{} of {}", m_first + 1, m_first + fitting, count) : "");
    std::optional<Seat> clicked;
    for (int rank = 0; rank < count; ++rank) {
        const StandingsRow& row = rows[static_cast<std::size_t>(rank)];
        float& slid = m_ranks.try_emplace(row.livery, real(rank)).first->second;
        slid = approach(slid, real(rank), page.ui.elapsed() * (9 + 14 * std::abs(slid - real(rank))));
        if (rank < m_first || rank >= m_first + fitting) {
            continue;
        }
        const Box line{body.left, body.top + tablePitch * std::clamp(slid - real(m_first), 0.0F, real(fitting - 1)),
                       body.width, tablePitch};
        const bool hovered = row.seat && page.ui.device() == Device::Mouse && line.contains(page.ui.pointer());
        if (const bool marked = subject && row.seat == subject; marked || hovered) {
            page.canvas.rectangle(line, faded(liveryColour(row.livery), marked ? 0.2F : 0.1F));
        }
        drawTableRow(page.canvas, row, line, *frame.spectatorScene, rows.back().place);
        clicked = hovered && page.ui.take(Command::Kind::Click) ? row.seat : clicked;
    }
    return clicked;
}

} // namespace mazerace::client
