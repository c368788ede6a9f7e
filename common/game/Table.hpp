// One kind of component for any number of entities, kept in the order of their ids. Every machine therefore visits
// them in the same order, whatever order they were added in.
#pragma once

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

    void set(EntityId id, Component component) {
        if (Component* existing = find(id)) {
            *existing = std::move(component);
        } else {
            m_rows.insert(std::ranges::lower_bound(m_rows, id, {}, &Row::id), Row{id, std::move(component)});
        }
    }

    void erase(EntityId id) {
        std::erase_if(m_rows, [id](const Row& row) { return row.id == id; });
    }

    const Component* find(EntityId id) const {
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

    auto begin() { return m_rows.begin(); }
    auto end() { return m_rows.end(); }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }

private:
    std::vector<Row> m_rows;
};

} // namespace mazerace
