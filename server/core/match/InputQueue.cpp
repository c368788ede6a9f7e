#include "server/core/match/InputQueue.hpp"

namespace mazerace::server {

void InputQueue::receive(const protocol::InputBatch& batch, Tick nextTick) {
    const Tick slack = batch.lastTick - nextTick;
    if (batch.inputs.empty() || batch.lastTick <= m_report.heardTick || slack >= protocol::maxInputLead) {
        return;
    }
    Tick tick = batch.lastTick - static_cast<Tick>(batch.inputs.size());
    for (const Input input : batch.inputs) {
        if (++tick <= m_report.heardTick) {
            continue;
        }
        if (tick >= nextTick) {
            slotFor(tick) = {tick, input};
        } else {
            // Too late for its own tick, but the best guess for the next.
            m_last = input;
            m_repeats = 0;
        }
    }
    m_report = {batch.lastTick, std::min(slack, m_report.slack.value_or(slack))};
}

Input InputQueue::take(Tick tick) {
    if (const Slot& slot = slotFor(tick); slot.tick == tick) {
        m_last = slot.input;
        m_repeats = 0;
    } else if (++m_repeats > repeatTicks) {
        m_last = {};
    }
    return m_last;
}

protocol::InputReport InputQueue::takeReport() {
    return {m_report.heardTick, std::exchange(m_report.slack, std::nullopt)};
}

void InputQueue::prefetch(Tick nextTick) const {
    prefetchObject(m_report);
    prefetchObject(m_slots[static_cast<std::size_t>(nextTick) % m_slots.size()]);
}

void InputLine::receive(const protocol::InputBatch& batch) {
    if (batch.match == match) {
        queue.receive(batch, nextTick);
        viewTick = batch.viewTick;
    }
}

Input InputLine::take() {
    return queue.take(nextTick++);
}

bool InputLine::waitForNext(int speed) {
    const Tick heard = queue.heardTick();
    ticksWaited = std::max(0, ticksWaited - (heard - std::exchange(earnedUpTo, heard)) * speed);
    const bool waits = heard < nextTick && ticksWaited < ticksPerSecond * speed;
    ticksWaited += waits ? 1 : 0;
    return waits;
}

} // namespace mazerace::server
