// One kind of component for any number of entities, kept in the order of their ids. Every machine therefore visits
// them in the same order, whatever order they were added in.
#pragma once

#include "common/base/Prefetch.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

namespace mazerace {

using EntityId = int;

template <typename Component>
class Table {
public:
    struct Row {
        EntityId id = 0;
        Component component;
    };

    /// Finds rising ids in one pass, while the table does not change.
    class Cursor {
    public:
        explicit Cursor(const Table& table) : m_next(table.begin()), m_end(table.end()) {}

        const Component* find(EntityId id) {
            while (m_next != m_end && m_next->id < id) {
                ++m_next;
            }
            return m_next != m_end && m_next->id == id ? &m_next->component : nullptr;
        }

    private:
        std::vector<Row>::const_iterator m_next;
        std::vector<Row>::const_iterator m_end;
    };

    void set(EntityId id, Component component) {
        if (Component* existing = find(id)) {
            *existing = std::move(component);
        } else {
            m_rows.insert(std::ranges::lower_bound(m_rows, id, {}, &Row::id), Row{id, std::move(component)});
        }
    }

    void erase(EntityId id) {
        const auto row = std::ranges::lower_bound(m_rows, id, {}, &Row::id);
        if (row != m_rows.end() && row->id == id) {
            m_rows.erase(row);
        }
    }

    const Component* find(EntityId id) const {
        // Seats count up from 0 and other ids up to the last, mostly with no gaps, so one of two guesses is right.
        const auto fromFront = static_cast<std::size_t>(id);
        if (fromFront < m_rows.size() && m_rows[fromFront].id == id) {
            return &m_rows[fromFront].component;
        }
        const std::size_t fromBack = m_rows.empty() ? 0 : static_cast<std::size_t>(m_rows.back().id - id);
        if (fromBack < m_rows.size() && m_rows[m_rows.size() - 1 - fromBack].id == id) {
            return &m_rows[m_rows.size() - 1 - fromBack].component;
        }
        const auto row = std::ranges::lower_bound(m_rows, id, {}, &Row::id);
        return row != m_rows.end() && row->id == id ? &row->component : nullptr;
    }

    const Component& at(EntityId id) const {
        if (const Component* component = find(id)) {
            return *component;
        }
        throw std::out_of_range("an entity lacks a component that it needs");
    }

    Component* find(EntityId id) { return const_cast<Component*>(std::as_const(*this).find(id)); }
    Component& at(EntityId id) { return const_cast<Component&>(std::as_const(*this).at(id)); }

    void clear() { m_rows.clear(); }
    std::size_t size() const { return m_rows.size(); }
    bool empty() const { return m_rows.empty(); }
    void prefetch() const { prefetchItems(m_rows); }

    auto begin() { return m_rows.begin(); }
    auto end() { return m_rows.end(); }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }

private:
    std::vector<Row> m_rows;
};

} // namespace mazerace
