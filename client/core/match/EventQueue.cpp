#include "client/core/match/EventQueue.hpp"

namespace mazerace::client {
namespace {

constexpr Tick longestSlipTicks = 30;    ///< A correction can move an event by this much, and it is still the same one.
constexpr std::size_t mostWaiting = 256; ///< A client with no window never takes them.

} // namespace

void EventQueue::predicted(const Event& event, const View& view) {
    std::erase_if(m_unconfirmed, [&](const Event& old) { return old.tick < event.tick - protocol::maxBaselineAge; });
    if (eventTypeOf(event.kind).audience != EventType::Audience::Server) {
        m_unconfirmed.push_back(event);
        add(event, view, 0);
    }
}

void EventQueue::received(const Event& event, const View& view) {
    const auto same = std::ranges::find_if(m_unconfirmed, [&](const Event& guess) {
        return guess.kind == event.kind && guess.seat == event.seat && guess.entity == event.entity &&
               std::abs(guess.tick - event.tick) <= longestSlipTicks;
    });
    const EventType::Audience audience = eventTypeOf(event.kind).audience;
    if (same != m_unconfirmed.end()) {
        m_unconfirmed.erase(same);
    } else if (audience != EventType::Audience::Server) {
        add(event, view,
            audience == EventType::Audience::Owner || audience == EventType::Audience::Everyone ? 0 : view.tick);
    }
}

void EventQueue::add(const Event& event, const View& view, Tick until) {
    SceneEvent shown{.event = event, .self = event.seat == view.seat, .maze = view.maze};
    const Thing* subject = event.entity != 0 ? findById(view.things, event.entity) : nullptr;
    const Thing* seen = subject != nullptr ? subject : findById(view.things, event.seat);
    shown.subject = subject != nullptr ? std::optional(*subject) : std::nullopt;
    if (event.place || seen != nullptr || shown.self) {
        const Vec bearer = seen != nullptr ? seen->position : view.position;
        shown.where = spotOf(view.lap().nearest(event.place ? event.place->position : bearer, view.position));
    }
    if (m_waiting.size() == mostWaiting) {
        m_waiting.erase(m_waiting.begin());
    }
    m_waiting.push_back({shown, until});
}

std::vector<SceneEvent> EventQueue::take(double playbackTick, const Racers& racers) {
    std::vector<SceneEvent> due;
    std::erase_if(m_waiting, [&](const Waiting& waiting) {
        if (waiting.until > playbackTick && waiting.until != 0) {
            return false;
        }
        due.push_back(waiting.shown);
        dress(due.back(), waiting.shown.event.seat, racers);
        return true;
    });
    return due;
}

} // namespace mazerace::client
