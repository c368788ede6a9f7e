#include "client/ui/reveal/RevealMarks.hpp"

namespace mazerace::client {
namespace {

constexpr std::size_t mostMarkLines = 6;
constexpr float markLineHeight = 24;
constexpr float markCardGap = 10;
constexpr int markColumnsBelow = 3;

} // namespace

RevealMarks::RevealMarks(const RevealView& view) {
    const auto retell = uiOf(*view.traits).retell;
    for (const RevealMilestone& milestone : view.milestones) {
        const MilestoneText told = retell != nullptr ? retell(milestone.event, view) : MilestoneText{};
        if (told.text.empty()) {
            continue;
        }
        const auto pile = std::ranges::count_if(m_marks, [&](const Mark& earlier) {
            return earlier.maze == milestone.maze && tileOf(earlier.place) == tileOf(milestone.place);
        });
        m_marks.push_back({milestone, told, view.routeOf(milestone.event.seat)->livery, static_cast<int>(pile)});
        const auto same = std::ranges::find(m_lines, told.text, [](const Line& line) { return line.told.text; });
        (same != m_lines.end() ? *same : m_lines.emplace_back(Line{told})).seconds.push_back(milestone.seconds);
    }

    std::ranges::stable_sort(m_lines, {}, [](const Line& line) { return std::pair(!line.told.prize, !line.told.own); });
    if (m_lines.size() > mostMarkLines) {
        const std::size_t more = m_lines.size() - mostMarkLines + 1;
        m_lines.resize(mostMarkLines - 1);
        m_lines.push_back({{fmt::format("and {} more", more)}, {m_marks.back().seconds}});
    }
    std::ranges::stable_sort(m_lines, {}, [](const Line& line) { return line.seconds.front(); });
}

float RevealMarks::cardHeight(bool beside) const {
    const std::size_t rows = beside ? m_lines.size() : (m_lines.size() + markColumnsBelow - 1) / markColumnsBelow;
    return rows > 0 ? markCardGap + 14 + markLineHeight * real(rows) : 0;
}

void RevealMarks::drawSigns(Canvas& canvas, const Placements& placements, const RevealRoutes::Moment& moment) const {
    const float tile = canvas.toUnits({placements.begin()->second.zoom * tilePixels, 0}).x;
    canvas.magnify(std::clamp(tile / 22, 0.7F, 1.0F)); // Or they would bury a small maze.
    for (const Mark& mark : m_marks) {
        const auto placement = placements.find(mark.maze);
        const bool happened = moment.raceSeconds >= mark.seconds;
        if (placement == placements.end() || (!happened && !mark.told.prize)) {
            continue;
        }
        const Float2 at =
            canvas.toUnits(placement->second.toWindow(real(mark.place))) + Float2(0, 15 * real(mark.pile % 4));
        if (happened) {
            canvas.disc(at, 15, faded(liveryColour(mark.livery), moment.racers));
            canvas.disc(at + Float2(13, -13), 9, faded(ink::night, moment.racers));
        }
        canvas.disc(at, 12.5F, faded(ink::night, moment.racers));
        mark.told.drawSign(canvas, at, moment.racers);
        if (happened) {
            canvas.marker(mark.livery, at + Float2(13, -13), 6.5F, moment.racers);
        }
    }
    canvas.magnify(1);
}

void RevealMarks::drawCard(Canvas& canvas, RevealLayout& layout, float raceSeconds, float opacity) const {
    if (m_lines.empty()) {
        return;
    }
    const Box box = cutBottom(layout.panel, cardHeight(layout.beside) - markCardGap, markCardGap);
    const int columns = layout.beside ? 1 : markColumnsBelow;
    const float width = (box.width + markCardGap) / real(columns) - markCardGap;
    canvas.panel(box, faded(ink::brass, opacity), 0.94F * opacity);
    for (int index = 0; const auto& [told, seconds] : m_lines) {
        const int row = index / columns;
        const Float2 at(box.left + (width + markCardGap) * real(index++ % columns),
                        box.top + 7 + markLineHeight * (real(row) + 0.5F));
        // A line is there to be read from the start, and lights up as it happens.
        const float lit = opacity * (raceSeconds >= seconds.front() ? 1 : 0.4F);
        if (told.drawSign != nullptr) {
            told.drawSign(canvas, at + Float2(21, 0), lit);
        }
        canvas.text(seconds.size() > 1 ? fmt::format("{} ×{}", told.text, seconds.size()) : told.text,
                    at + Float2(37, 0), {17, faded(told.own ? ink::bright : ink::plain, lit), Align::Left, width - 43});
    }
}

} // namespace mazerace::client
