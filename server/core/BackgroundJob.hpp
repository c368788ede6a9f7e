// Slow work that a room has handed off, so that the other rooms need not wait for it.
#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>

namespace mazerace::server {

/// Has `work` done on another thread, and after that calls `report` between two ticks. Rooms may call it from several
/// threads at once. With none, work is done on the spot.
using Offload = std::function<void(std::function<void()> work, std::function<void()> report)>;

template <typename Outcome>
class BackgroundJob {
public:
    /// The work must own all that it uses. It is skipped if the job is destroyed before it begins.
    BackgroundJob(const Offload& offload, std::function<Outcome()> work)
        : m_state(std::make_shared<State>(std::move(work))) {
        const auto ifWanted = [this](void (State::*step)()) {
            return [wanted = std::weak_ptr(m_state), step] {
                if (const std::shared_ptr<State> state = wanted.lock()) {
                    std::invoke(step, *state);
                }
            };
        };
        if (offload) {
            offload(ifWanted(&State::run), ifWanted(&State::report));
        } else {
            m_state->run();
            m_state->report();
        }
    }

    bool done() const { return m_state->done; }

    /// Once, when it is done. Throws what the work threw.
    Outcome take() {
        if (m_state->error) {
            std::rethrow_exception(m_state->error);
        }
        return std::move(m_state->outcome).value();
    }

private:
    struct State {
        explicit State(std::function<Outcome()> given) : work(std::move(given)) {}

        void run() {
            try {
                outcome.emplace(work());
            } catch (...) {
                error = std::current_exception();
            }
        }
        void report() { done = true; }

        std::function<Outcome()> work;
        std::optional<Outcome> outcome;
        std::exception_ptr error;
        bool done = false; ///< Until then, the rest belongs to the other thread.
    };

    std::shared_ptr<State> m_state;
};

} // namespace mazerace::server
