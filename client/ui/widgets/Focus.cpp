#include "client/ui/widgets/Focus.hpp"

namespace mazerace::client {

void Focus::settle() {
    if (m_widgets.empty()) {
        m_label.clear();
        return;
    }
    const auto found = std::ranges::find(m_widgets, m_label, &Widget::label);
    m_index = found != m_widgets.end() ? static_cast<std::size_t>(found - m_widgets.begin())
                                       : std::min(m_index, m_widgets.size() - 1);
    m_label = m_widgets[m_index].label;
}

bool Focus::move(Command::Kind kind) {
    using Kind = Command::Kind;
    if (m_widgets.empty()) {
        return false;
    }
    const bool forwards = kind == Kind::Next || kind == Kind::Down || kind == Kind::Right;
    const std::size_t before = m_index;
    const std::size_t neighbour = stepped(m_index, forwards);
    const bool alongRow = (kind == Kind::Left || kind == Kind::Right) && sameRow(neighbour, m_index);
    if (kind == Kind::Up || kind == Kind::Down) {
        m_index = nearestInNextRow(forwards);
    } else if (kind == Kind::Next || kind == Kind::Previous || alongRow) {
        m_index = neighbour;
    }
    m_label = m_widgets[m_index].label;
    return m_index != before;
}

std::size_t Focus::stepped(std::size_t index, bool forwards) const {
    return (index + (forwards ? 1 : m_widgets.size() - 1)) % m_widgets.size();
}

bool Focus::sameRow(std::size_t a, std::size_t b) const {
    return std::abs(m_widgets[a].centre.y - m_widgets[b].centre.y) < 1;
}

std::size_t Focus::nearestInNextRow(bool forwards) const {
    std::size_t first = stepped(m_index, forwards);
    while (first != m_index && sameRow(first, m_index)) {
        first = stepped(first, forwards);
    }
    if (first == m_index) {
        return stepped(m_index, forwards); // With one row only, any arrow moves along it.
    }
    const auto offset = [&](std::size_t index) {
        return std::abs(m_widgets[index].centre.x - m_widgets[m_index].centre.x);
    };
    std::size_t best = first;
    for (std::size_t index = first; sameRow(index, first); index = stepped(index, forwards)) {
        // Of two that are as near, the left one wins.
        best = offset(index) < offset(best) + (forwards ? -1.0F : 1.0F) ? index : best;
    }
    return best;
}

} // namespace mazerace::client
