// A world's tables as lists of numbers, by their components' fields(). proto/save.proto gives the form.
#pragma once

#include "common/game/World.hpp"

#include <span>

namespace mazerace::replay {

using SavedValues = std::vector<std::int64_t>;

template <typename Value>
concept Whole = std::is_integral_v<Value> || std::is_enum_v<Value>;

template <typename Value>
auto savedFieldsOf(Value& value) {
    if constexpr (requires { value.fields(value); }) {
        return value.fields(value);
    } else {
        auto& [first, second] = value; // A point, or a row of a table.
        return std::tie(first, second);
    }
}

template <typename Value>
void flatten(const Value& value, SavedValues& out) {
    if constexpr (Whole<Value>) {
        out.push_back(static_cast<std::int64_t>(value));
    } else if constexpr (requires { value.has_value(); }) {
        flatten(std::span(value ? &*value : nullptr, value ? 1U : 0U), out);
    } else if constexpr (std::ranges::range<Value>) {
        flatten(value.size(), out);
        for (const auto& item : value) {
            flatten(item, out);
        }
    } else {
        std::apply([&](const auto&... field) { flatten(sizeof...(field), out), (flatten(field, out), ...); },
                   savedFieldsOf(value));
    }
}

/// Fields and items that an older save lacks keep their defaults. Once something is wrong, all that follows is 0.
class Unflattener {
public:
    static constexpr std::int64_t largestNumber = 1 << 28;

    explicit Unflattener(std::span<const std::int64_t> values) : m_rest(values) {}

    bool readAll() const { return m_sound && m_rest.empty(); }

    template <typename Value>
    void read(Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            value = static_cast<Value>(next(0, static_cast<std::int64_t>(lastOf(value))));
        } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
            value = static_cast<Value>(next(INT64_MIN, INT64_MAX));
        } else if constexpr (std::is_integral_v<Value>) {
            value = static_cast<Value>(next(-largestNumber, largestNumber));
        } else {
            std::apply(
                [&](auto&... field) {
                    std::int64_t left = next(0, sizeof...(field));
                    ((left-- > 0 ? read(field) : void()), ...);
                    static_cast<void>(left);
                },
                savedFieldsOf(value));
        }
    }

    template <typename Item>
    void read(std::optional<Item>& value) {
        if (next(0, 1) == 1) {
            read(value.emplace());
        }
    }

    template <typename Item, std::size_t Size>
    void read(std::array<Item, Size>& items) {
        for (Item& item : std::span(items).first(static_cast<std::size_t>(next(0, Size)))) {
            read(item);
        }
    }

    template <typename Item>
    void read(std::vector<Item>& items) {
        for (std::int64_t left = next(0, std::ssize(m_rest)); left > 0 && m_sound; --left) {
            read(items.emplace_back());
        }
    }

    template <typename Component>
    void read(Table<Component>& table) {
        constexpr std::int64_t mostRows = 8192;
        for (std::int64_t left = next(0, mostRows); left > 0 && m_sound; --left) {
            typename Table<Component>::Row row;
            read(row);
            table.set(row.id, std::move(row.component));
        }
    }

private:
    std::int64_t next(std::int64_t low, std::int64_t high) {
        m_sound = m_sound && !m_rest.empty() && m_rest.front() >= low && m_rest.front() <= high;
        return m_sound ? std::exchange(m_rest, m_rest.subspan(1)).front() : 0;
    }

    std::span<const std::int64_t> m_rest;
    bool m_sound = true;
};

} // namespace mazerace::replay
