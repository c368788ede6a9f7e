#include "common/net/connection/AntiReplayWindow.hpp"

#include <algorithm>

namespace mazerace::net {

bool AntiReplayWindow::isFresh(Counter counter) const {
    if (counter >= m_newest) {
        return counter > m_newest;
    }
    const Counter bit = m_newest - 1 - counter;
    return bit < span && m_missing[bit];
}

void AntiReplayWindow::add(Counter counter) {
    if (counter < m_newest) {
        m_missing.reset(m_newest - 1 - counter);
        return;
    }
    const Counter skipped = std::min<Counter>(counter - m_newest - 1, span);
    m_missing <<= skipped + 1;
    for (std::size_t bit = 0; bit < skipped; ++bit) {
        m_missing.set(bit);
    }
    m_newest = counter;
}

std::uint32_t AntiReplayWindow::recentlyMissing() const {
    return static_cast<std::uint32_t>((m_missing & std::bitset<span>(UINT32_MAX)).to_ulong());
}

} // namespace mazerace::net
