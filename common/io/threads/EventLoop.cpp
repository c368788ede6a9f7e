#include "common/io/threads/EventLoop.hpp"

#include "common/io/process/Daemon.hpp"
#include "common/io/process/System.hpp"

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>

#include <algorithm>
#include <optional>

namespace mazerace::io {
namespace {

/// A program that is behind time must still hear its peers, yet a flood must not starve its ticks.
constexpr Duration catchUpTime = 5ms;

/// The timer counts nanoseconds, in which Time::max() would overflow.
constexpr Time latestDeadline = std::chrono::floor<Duration>(std::chrono::steady_clock::time_point::max());

} // namespace

struct EventLoop::State {
    void catchUpUntil(Time deadline) {
        behind = context.poll_one() > 0;
        while (behind && now() < deadline) {
            behind = context.poll_one() > 0;
        }
    }

    void awaitReload(std::function<void()> handler) {
        reloadSignals->async_wait([this, handler = std::move(handler)](asio::error_code cancelled, int /*signal*/) {
            if (!cancelled) {
                handler();
                awaitReload(handler);
            }
        });
    }

    asio::io_context context;
    /// Without this the context would stop whenever it had nothing to wait for.
    asio::executor_work_guard<asio::io_context::executor_type> work{context.get_executor()};
    asio::steady_timer timer{context};
    bool timerDue = false;
    bool behind = false; ///< The last poll found work, so there may be more.
    std::optional<asio::signal_set> signals;
    std::optional<asio::signal_set> reloadSignals;
};

EventLoop::EventLoop() : m_state(std::make_unique<State>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::runUntil(Time deadline) {
    State& state = *m_state;
    const Time start = now();
    if (deadline > start) {
        // A timer, because io_context::run_until rounds its sleep up to whole milliseconds.
        state.timer.expires_at(std::min(deadline, latestDeadline));
        state.timer.async_wait([&state](asio::error_code cancelled) { state.timerDue = state.timerDue || !cancelled; });
        while (!state.timerDue && !stopped()) {
            state.context.run_one();
        }
        state.timerDue = false;
        state.timer.cancel();
    }
    state.catchUpUntil(start + catchUpTime);
}

void EventLoop::dozeUntil(Time deadline) {
    if (m_state->behind) {
        m_state->catchUpUntil(deadline);
    }
    sleepUntil(deadline);
}

void EventLoop::wake() {
    asio::post(m_state->context, [state = m_state.get()] { state->timerDue = true; });
}

void EventLoop::stop() {
    m_state->context.stop();
}

void EventLoop::resume() {
    m_state->context.restart();
}

bool EventLoop::stopped() const {
    return m_state->context.stopped();
}

void EventLoop::stopOnSignals() {
    m_state->signals.emplace(m_state->context);
    for (const int number : stopSignals()) {
        if (!m_state->reloadSignals || std::ranges::count(reloadSignals(), number) == 0) {
            m_state->signals->add(number);
        }
    }
    m_state->signals->async_wait([this](asio::error_code cancelled, int /*signal*/) {
        if (!cancelled) {
            stop();
        }
    });
}

void EventLoop::onReloadSignal(std::function<void()> handler) {
    m_state->reloadSignals.emplace(m_state->context);
    for (const int number : reloadSignals()) {
        m_state->reloadSignals->add(number);
    }
    m_state->awaitReload(std::move(handler));
}

asio::io_context& EventLoop::context() {
    return m_state->context;
}

} // namespace mazerace::io
