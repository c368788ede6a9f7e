// All of a floor's props, by id. Most stay as they are from tick to tick, so only the rest are gathered again.
#pragma once

#include "common/sim/World.hpp"

namespace mazerace {

class PropCache {
public:
    /// The world must be on the same floor each time.
    void update(const World& world) {
        thread_local std::vector<Prop> loose;
        loose.clear();
        addProps(world, false, loose);
        if (!m_all.empty() && loose == m_loose) {
            return;
        }
        if (m_all.empty()) {
            addProps(world, true, m_fixed);
        }
        m_loose = loose;
        m_all.resize(m_fixed.size() + m_loose.size());
        std::ranges::merge(m_fixed, m_loose, m_all.begin(), {}, &Prop::id, &Prop::id);
    }

    const std::vector<Prop>& all() const { return m_all; }

    void prefetch() const {
        prefetchItems(m_loose);
        prefetchItems(m_all);
    }

private:
    std::vector<Prop> m_fixed;
    std::vector<Prop> m_loose;
    std::vector<Prop> m_all;
};

} // namespace mazerace
