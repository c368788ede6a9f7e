#include "client/ui/widgets/LongList.hpp"

#include "client/look/LiveryColours.hpp"

#include <utility>

namespace mazerace::client {

void LongList::follow(std::size_t row) {
    const int moved = static_cast<int>(row) - std::exchange(m_chosen, static_cast<int>(row));
    m_first += m_first > 0 || m_chosen > 3 ? moved : 0; // At the top, a newcomer is worth seeing.
}

void LongList::obeyKeys(Ui& ui, int count, int fitting) {
    using Kind = Command::Kind;
    const int before = m_chosen;
    // Past either end, Up and Down are left to move the focus.
    if (m_chosen > 0 && ui.take(Kind::Up)) {
        --m_chosen;
    } else if (m_chosen + 1 < count && ui.take(Kind::Down)) {
        ++m_chosen;
    } else if (ui.take(Kind::ScrollUp)) {
        m_chosen = std::max(0, m_chosen - fitting);
    } else if (ui.take(Kind::ScrollDown)) {
        m_chosen = std::min(count - 1, m_chosen + fitting);
    } else if (ui.take(Kind::Home)) {
        m_chosen = 0;
    } else if (ui.take(Kind::End)) {
        m_chosen = count - 1;
    } else {
        return;
    }
    m_first = std::clamp(m_first, m_chosen - fitting + 1, m_chosen);
    if (m_chosen != before) {
        ui.play(MenuSound::Move);
    }
}

void LongList::showBar(Ui& ui, Box bar, int count, int fitting) {
    const float grip = std::max(28.0F, bar.height * real(fitting) / real(count));
    const float travel = std::max(1.0F, bar.height - grip);
    m_draggingBar = (m_draggingBar && ui.mouseHeld()) || (bar.contains(ui.pointer()) && ui.take(Command::Kind::Click));
    if (m_draggingBar) {
        m_first = rounded(saturate((ui.pointer().y - bar.top - grip / 2) / travel) * real(count - fitting));
    }
    const float top = bar.top + travel * saturate(real(m_first) / real(count - fitting));
    ui.canvas().rectangle(shrunk(bar, 3, 0), faded(ink::faint, 0.2F));
    ui.canvas().rectangle({bar.left + 3, top, bar.width - 6, grip}, m_draggingBar ? coinColour : ink::brass);
}

bool LongList::show(Ui& ui, const std::string& label, Box box, float pitch, std::size_t count,
                    const ScrollingList::DrawRow& drawRow) {
    const int rows = static_cast<int>(count);
    const int fitting = std::min(rows, std::max(1, floored((box.height + 3) / pitch)));
    m_chosen = std::min(m_chosen, rows - 1);
    box.height = pitch * real(fitting) - 3;
    if (ui.device() != Device::Mouse && ui.focused() == label) {
        obeyKeys(ui, rows, fitting);
    } else if (box.contains(ui.pointer())) {
        m_first += ui.take(Command::Kind::ScrollDown) ? 2 : 0;
        m_first -= ui.take(Command::Kind::ScrollUp) ? 2 : 0;
    }
    if (rows > fitting) {
        showBar(ui, cutRight(box, 14, 2), rows, fitting);
    }
    m_first = std::clamp(m_first, 0, rows - fitting);

    const WidgetState touch = ui.touch(label, box);
    const int pointedAt = touch.hovered ? m_first + floored((ui.pointer().y - box.top) / pitch) : -1;
    const bool choosing = touch.clicked && std::exchange(m_chosen, pointedAt) != pointedAt;
    if (touch.pressed) {
        ui.play(choosing ? MenuSound::Move : MenuSound::Accept);
    }
    for (int index = m_first; index < m_first + fitting; ++index) {
        const Box row = cutTop(box, pitch - 3, 3);
        const bool chosenRow = index == m_chosen;
        drawPlate(ui.canvas(), row, {chosenRow && touch.focused, chosenRow || index == pointedAt});
        if (chosenRow && !touch.focused) {
            ui.canvas().rectangle({row.left + 1, row.top + 1, 4, row.height - 2}, coinColour);
        }
        drawRow(static_cast<std::size_t>(index), row);
    }
    return touch.pressed && !choosing;
}

} // namespace mazerace::client
