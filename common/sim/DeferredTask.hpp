// Slow work whose result a world needs at a known tick.
//
// The work may depend only on what it was given, so it cannot matter who does it, or when. A server has it done early,
// on another thread. Anyone else just steps the world, and it is done at that tick.
#pragma once

#include "common/base/Time.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace mazerace {

template <typename Outcome>
class DeferredTask {
public:
    DeferredTask(Tick dueAt, std::function<Outcome()> work) : m_dueAt(dueAt), m_work(std::move(work)) {}

    /// The step to this tick asks for the result.
    Tick dueAt() const { return m_dueAt; }

    /// Does the work if nobody has. Whoever gives that to another thread must not step to dueAt() until it is done.
    const Outcome& result() {
        if (!m_outcome) {
            m_outcome.emplace(m_work());
        }
        return *m_outcome;
    }

    /// The same work, not yet done, for one who cannot wait for the thread that has this.
    std::shared_ptr<DeferredTask> fresh() const { return std::make_shared<DeferredTask>(m_dueAt, m_work); }

private:
    Tick m_dueAt;
    std::function<Outcome()> m_work;
    std::optional<Outcome> m_outcome;
};

} // namespace mazerace
