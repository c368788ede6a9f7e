// Keeps what was asked for lately, in at most twice its budget of bytes and two values more.
#pragma once

#include <cstddef>
#include <map>
#include <utility>

namespace mazerace::text {

/// A Value says how much memory it takes, with bytes().
template <typename Key, typename Value>
class Cache {
public:
    explicit Cache(std::size_t budgetBytes) : m_budgetBytes(budgetBytes) {}

    /// Calls `make` if the value is not kept. The reference is good until the next call.
    template <typename Make>
    const Value& get(const Key& key, const Make& make) {
        if (const auto found = m_recent.find(key); found != m_recent.end()) {
            return found->second;
        }
        auto kept = m_older.extract(key);
        Value value = kept ? std::move(kept.mapped()) : make();
        if (m_recentBytes > m_budgetBytes) {
            m_older = std::exchange(m_recent, {});
            m_recentBytes = 0;
        }
        m_recentBytes += value.bytes() + entryBytes;
        return m_recent.emplace(key, std::move(value)).first->second;
    }

private:
    static constexpr std::size_t entryBytes = 256; ///< For the node and a short key.

    std::size_t m_budgetBytes;
    std::size_t m_recentBytes = 0;
    std::map<Key, Value> m_recent;
    std::map<Key, Value> m_older; ///< What is not asked for again before m_recent fills is dropped.
};

} // namespace mazerace::text
