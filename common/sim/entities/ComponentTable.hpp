// One kind of component for any number of entities, kept in the order of their ids. Every machine therefore visits
// them in the same order, whatever order they were added in.
#pragma once

#include "common/sim/entities/ComponentValues.hpp"
#include "common/sim/entities/Components.hpp"

#include <utility>

namespace mazerace {

template <typename Component>
class Table;

template <typename Component>
constexpr bool isSent = Component::declaration.audience != Declaration::Audience::Server;

/// What the core can do with a table whose component it does not know.
class AnyTable {
public:
    virtual ~AnyTable() = default;

    virtual std::unique_ptr<AnyTable> clone() const = 0;
    virtual void assign(const AnyTable& other) = 0;
    virtual void fields(FieldVisitor& visit) = 0;
    virtual std::vector<EntityId> ids() const = 0;
    virtual void prefetch() const = 0;

    /// These two are for a component that is sent.
    virtual void copyRow(Seat seat, ComponentValues& into) const = 0;
    virtual void setRow(Seat seat, const AnyValue& value) = 0;

    /// Appends those of its entities that show, in the order of their ids.
    virtual void addProps(const Table<Transform>& places, Tick tick, std::vector<Prop>& props) const = 0;
    virtual void addThing(const Thing& thing) = 0;
};

template <typename Component>
class Table final : public AnyTable {
public:
    struct Row {
        EntityId id = 0;
        Component component;

        void fields(FieldVisitor& visit) {
            visit({"id", bounds::id}, id);
            visit({Component::declaration.name}, component);
        }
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

    /// Seats count up from 0, mostly with no gaps, so the first guess is right for them.
    [[gnu::always_inline]] const Component* find(EntityId id) const {
        const auto fromFront = static_cast<std::size_t>(id);
        return fromFront < m_rows.size() && m_rows[fromFront].id == id ? &m_rows[fromFront].component : search(id);
    }

    [[gnu::always_inline]] const Component& at(EntityId id) const {
        const Component* component = find(id);
        return component != nullptr ? *component : missing();
    }

    Component* find(EntityId id) { return const_cast<Component*>(std::as_const(*this).find(id)); }
    Component& at(EntityId id) { return const_cast<Component&>(std::as_const(*this).at(id)); }

    Cursor cursor() const { return Cursor(*this); }

    std::size_t size() const { return m_rows.size(); }
    bool empty() const { return m_rows.empty(); }

    auto begin() { return m_rows.begin(); }
    auto end() { return m_rows.end(); }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }

    std::unique_ptr<AnyTable> clone() const override { return std::make_unique<Table>(*this); }
    void assign(const AnyTable& other) override { m_rows = static_cast<const Table&>(other).m_rows; }
    void prefetch() const override { prefetchItems(m_rows); }

    void fields(FieldVisitor& visit) override {
        visit({Component::declaration.name}, m_rows);
        visit.require(std::ranges::adjacent_find(m_rows, std::greater_equal<>(), &Row::id) == m_rows.end(), "id");
    }

    std::vector<EntityId> ids() const override {
        std::vector<EntityId> ids(size());
        std::ranges::transform(m_rows, ids.begin(), &Row::id);
        return ids;
    }

    void copyRow(Seat seat, ComponentValues& into) const override {
        if constexpr (isSent<Component>) {
            into.set(find(seat) != nullptr ? at(seat) : Component{}); // One who has left may have none.
        }
    }

    void setRow(Seat seat, const AnyValue& value) override {
        if constexpr (isSent<Component>) {
            set(seat, static_cast<const Value<Component>&>(value).value);
        }
    }

    void addProps(const Table<Transform>& places, Tick tick, std::vector<Prop>& props) const override {
        if constexpr (requires(Component component) { component.asThing(tick); }) {
            auto cursor = places.cursor();
            for (const auto& [id, component] : m_rows) {
                const ThingState state = component.asThing(tick);
                if (const Transform* place = cursor.find(id)) {
                    props.emplace_back() = {
                        place->maze, {id, state.kind, Thing::rounded(place->position), state.detail}, state.takenBy};
                }
            }
        }
    }

    void addThing(const Thing& thing) override {
        if constexpr (requires { Component::from(thing); }) {
            set(thing.id, Component::from(thing));
        }
    }

private:
    /// Other ids count up to the last, so they are guessed from the back.
    [[gnu::noinline]] const Component* search(EntityId id) const {
        const std::size_t fromBack = m_rows.empty() ? 0 : static_cast<std::size_t>(m_rows.back().id - id);
        if (fromBack < m_rows.size() && m_rows[m_rows.size() - 1 - fromBack].id == id) {
            return &m_rows[m_rows.size() - 1 - fromBack].component;
        }
        const auto row = std::ranges::lower_bound(m_rows, id, {}, &Row::id);
        return row != m_rows.end() && row->id == id ? &row->component : nullptr;
    }

    [[noreturn]] static const Component& missing() {
        throw std::out_of_range("an entity lacks a component that it needs");
    }

    std::vector<Row> m_rows;
};

} // namespace mazerace
