// Asks for memory ahead of need. It changes no result.
//
// A server sleeps between ticks, and on a shared machine it wakes to empty caches. Following pointers then costs a trip
// to memory at each step, where asking for many places at once costs little more than one.
#pragma once

#include <cstddef>
#include <vector>

namespace mazerace {

inline void prefetchBytes(const void* first, std::size_t count) {
    constexpr std::size_t lineBytes = 64;
    const auto* bytes = static_cast<const char*>(first);
    for (std::size_t offset = 0; offset < count; offset += lineBytes) {
        __builtin_prefetch(bytes + offset);
    }
    if (count > 0) {
        __builtin_prefetch(bytes + count - 1);
    }
    __asm__ volatile(""); // Or GCC takes a function that only prefetches for one that does nothing, and drops the call.
}

template <typename T>
void prefetchObject(const T& object) {
    prefetchBytes(&object, sizeof(T));
}

template <typename T>
void prefetchItems(const std::vector<T>& items) {
    prefetchBytes(items.data(), items.size() * sizeof(T));
}

} // namespace mazerace
