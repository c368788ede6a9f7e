// A queue that keeps the slots that it has used, with whatever memory they own. A steady flow through it therefore
// allocates nothing, and stays in the few cache lines that it needs.
#pragma once

#include <algorithm>
#include <vector>

namespace mazerace {

template <typename T>
class RingBuffer {
public:
    /// The new last slot, which still holds an old value. References to the others may no longer be good.
    T& push() {
        if (m_size == m_slots.size()) {
            std::rotate(m_slots.begin(), m_slots.begin() + static_cast<std::ptrdiff_t>(m_first), m_slots.end());
            m_first = 0;
            m_slots.resize(m_size + m_size / 2 + 1);
        }
        return (*this)[m_size++];
    }

    /// From the front.
    void pop(std::size_t count = 1) {
        m_size -= count;
        m_first = m_size == 0 ? 0 : slotOf(count);
    }

    /// From size() up to capacity() are the slots that the next pushes will give.
    T& operator[](std::size_t index) { return m_slots[slotOf(index)]; }
    const T& operator[](std::size_t index) const { return m_slots[slotOf(index)]; }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    std::size_t capacity() const { return m_slots.size(); }

private:
    std::size_t slotOf(std::size_t index) const {
        return m_first + index < m_slots.size() ? m_first + index : m_first + index - m_slots.size();
    }

    std::vector<T> m_slots;
    std::size_t m_first = 0;
    std::size_t m_size = 0;
};

} // namespace mazerace
