// A map in one sorted array, for those that are searched far more often than they change. Its keys are
// integers. Only one thread may search it at a time.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

namespace mazerace {

/// It holds pointers, plain or smart, so that what they point to never moves.
template <typename Key, typename Pointer>
class FlatMap {
public:
    using Value = std::pointer_traits<Pointer>::element_type;
    using Entry = std::pair<Key, Pointer>;

    /// The key must be new.
    Value& add(Key key, Pointer value) {
        m_hints.resize(std::max(m_hints.size(), std::bit_ceil(4 * size())));
        return *m_entries.emplace(placeOf(key), key, std::move(value))->second;
    }

    /// Null if it is not there, like find().
    Pointer take(Key key) {
        const auto entry = m_entries.begin() + (placeOf(key) - m_entries.cbegin());
        if (entry == m_entries.end() || entry->first != key) {
            return nullptr;
        }
        Pointer value = std::move(entry->second);
        m_entries.erase(entry);
        return value;
    }

    Value* find(Key key) const {
        std::uint32_t& index = m_hints[static_cast<std::size_t>(key) & (m_hints.size() - 1)];
        const auto holdsKey = [&] { return index < size() && m_entries[index].first == key; };
        if (!holdsKey()) {
            index = static_cast<std::uint32_t>(placeOf(key) - begin());
        }
        return holdsKey() ? &*m_entries[index].second : nullptr;
    }

    Value& at(Key key) const {
        if (Value* value = find(key)) {
            return *value;
        }
        throw std::out_of_range("a key is not in its map");
    }

    std::size_t size() const { return m_entries.size(); }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }

private:
    /// As std::lower_bound, but with no branch to guess wrong.
    auto placeOf(Key key) const {
        auto first = m_entries.begin();
        for (std::ptrdiff_t count = std::ssize(m_entries); count > 0; count /= 2) {
            first += (count - count / 2) * static_cast<std::ptrdiff_t>(first[count / 2].first < key);
        }
        return first;
    }

    std::vector<Entry> m_entries;
    mutable std::vector<std::uint32_t> m_hints{0}; ///< Where a key with these low bits was last found.
};

} // namespace mazerace
