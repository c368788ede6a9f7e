#include "client/ui/input/InputLatch.hpp"

#include <utility>

namespace mazerace::client {

void InputLatch::take(const HandsWanted& wanted) {
    if (!std::exchange(m_trigger, wanted.trigger) && wanted.trigger) {
        m_pullTicksLeft = holdTicks;
    }
    // A click that is still waiting for its tick goes where it was aimed.
    if (wanted.trigger) {
        m_aim = wanted.aim;
    }
    for (const Order order : wanted.orders) {
        if (m_waiting.size() < mostWaiting) {
            m_waiting.push_back(order);
        }
    }
}

void InputLatch::letGo() {
    m_trigger = false;
    m_pullTicksLeft = 0;
    m_waiting.clear();
}

Hands InputLatch::next() {
    Hands hands;
    if (m_trigger || m_pullTicksLeft > 0) {
        hands.fire = true;
        hands.aim = static_cast<std::uint8_t>(m_aim);
    }
    m_pullTicksLeft = std::max(0, m_pullTicksLeft - 1);

    if (m_orderTicksLeft == 0 && !m_waiting.empty()) {
        m_order = m_waiting.front();
        m_waiting.pop_front();
        m_orderTicksLeft = holdTicks + 1;
    }
    m_orderTicksLeft = std::max(0, m_orderTicksLeft - 1);
    hands.order = m_orderTicksLeft > 0 ? m_order : Order{};
    return hands;
}

} // namespace mazerace::client
