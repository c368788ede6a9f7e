#include "client/ui/hud/Emotes.hpp"

#include "client/ui/screens/menus/HelpPanel.hpp"

#include <ranges>

namespace mazerace::client {

void drawEmote(Canvas& canvas, const ClientFrame& frame, const std::string& racer, Float2 head, float opacity) {
    constexpr float shownSeconds = 2.5F;
    const auto latestFirst = std::views::reverse(frame.chat);
    const auto said = std::ranges::find_if(latestFirst, [&](const ChatEntry& entry) {
        return entry.age < shownSeconds && entry.kind == ChatEntry::Kind::Player && !entry.fromAudience &&
               entry.name == racer && std::ranges::count(emotes, entry.text) > 0;
    });
    if (said == latestFirst.end()) {
        return;
    }
    opacity *= smoothStep(shownSeconds, shownSeconds - 0.3F, said->age);
    const Float2 centre = head - Float2(0, 30 + 18 * smoothStep(0, 0.15F, said->age)); // Clear of the name.
    const float half = canvas.widthOf(said->text, 19) / 2 + 10;
    const std::array<Float2, 11> corners{{{4 - half, -14},
                                          {half - 4, -14},
                                          {half, -10},
                                          {half, 10},
                                          {half - 4, 14},
                                          {6, 14},
                                          {0, 21},
                                          {-6, 14},
                                          {4 - half, 14},
                                          {-half, 10},
                                          {-half, -10}}};
    canvas.polygon(centre, corners, faded(ink::bright, 0.92F * opacity));
    canvas.text(said->text, centre, {19, faded(ink::night, opacity), Align::Centre});
}

std::optional<std::string_view> EmotePicker::advance(bool pressed, float elapsed) {
    m_sincePress = pressed ? 0 : m_sincePress + elapsed;
    if (pressed) {
        m_chosen = m_chosen ? (*m_chosen + 1) % emotes.size() : 0;
    }
    const std::optional<std::size_t> due =
        m_sincePress >= restSeconds ? std::exchange(m_chosen, std::nullopt) : std::nullopt;
    return due ? std::optional(emotes.at(*due)) : std::nullopt;
}

void EmotePicker::draw(const Page& page, Float2 centre) const {
    constexpr float cellWidth = 104;
    const float width = cellWidth * real(emotes.size()) + 56;
    Box row{centre.x - width / 2, centre.y - 20, width, 40};
    page.canvas.panel(row);
    row = shrunk(row, 10, 6);
    Box key = cutLeft(row, 36, 0);
    drawKeycap(page.canvas, keysOf(page).of("emote"), key, Align::Left, 0, 1);
    for (std::size_t index = 0; index < emotes.size(); ++index) {
        const Box cell = cutLeft(row, cellWidth, 0);
        if (index == m_chosen) {
            page.canvas.rectangle(cell, faded(coinColour, 0.2F));
            page.canvas.rectangle({cell.left, cell.bottom() - 2, cell.width * m_sincePress / restSeconds, 2},
                                  coinColour);
        }
        page.canvas.text(emotes.at(index), cell.centre(),
                         {18, index == m_chosen ? ink::bright : ink::faint, Align::Centre});
    }
}

} // namespace mazerace::client
