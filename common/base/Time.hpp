// Time is always an argument. Only common/io reads a clock; tests make the time up.
#pragma once

#include <chrono>
#include <cstdint>

namespace mazerace {

using namespace std::chrono_literals;

using Duration = std::chrono::microseconds;

/// A moment on a steady clock whose zero means nothing.
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

/// A count of simulation steps. A match starts at 0.
using Tick = std::int32_t;

constexpr Tick ticksPerSecond = 60;

constexpr Tick secondsToTicks(int seconds) {
    return seconds * ticksPerSecond;
}

constexpr Duration ticksToDuration(std::int64_t ticks) {
    return Duration(ticks * 1'000'000 / ticksPerSecond);
}

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr double toTicks(Duration duration) {
    return toSeconds(duration) * ticksPerSecond;
}

} // namespace mazerace
