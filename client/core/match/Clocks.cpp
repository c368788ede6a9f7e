#include "client/core/match/Clocks.hpp"

#include "common/protocol/Crowd.hpp"

#include <cmath>

namespace mazerace::client {
namespace {

constexpr std::size_t sampleCount = 40;
constexpr double safetyTicks = 1.5;    // For what is not measured: a late frame here, or a late tick there.
constexpr double snapshotGapTicks = 3; // While rivals move.
constexpr double smoothing = 0.1;

/// How many datagrams in a row must be allowed for, so that losing more is rarer than `risk`.
double lossesToCover(double loss, double risk, double most) {
    if (loss <= risk) {
        return 0;
    }
    return std::min(std::ceil(std::log(risk) / std::log(std::min(loss, 0.9))) - 1, most);
}

} // namespace

void Samples::add(double sample) {
    m_samples.push_back(sample);
    if (m_samples.size() > sampleCount) {
        m_samples.pop_front();
    }
    std::array<double, sampleCount> values{};
    const std::span used(values.data(), m_samples.size());
    std::ranges::copy(m_samples, used.begin());
    const auto chosen = used.begin() + std::ssize(used) / 16;
    std::ranges::nth_element(used, chosen, std::greater<>());
    m_high = *chosen;
}

SteeredClock::SteeredClock(double reading, Time now) : m_origin(now), m_now(now), m_offset(reading) {}

void SteeredClock::advance(Time now, double wantedOffset) {
    constexpr double jumpTicks = 20;
    constexpr double hurryTicks = 4;
    constexpr double gentleRate = 0.04; // Too little to feel, and four times the drift that must be followed.
    constexpr double hurriedRate = 0.25;

    const double elapsed = toTicks(now - std::exchange(m_now, now));
    const double error = wantedOffset - m_offset;
    const double most = elapsed * (std::abs(error) > hurryTicks ? hurriedRate : gentleRate);
    m_offset += error > jumpTicks ? error : std::clamp(error, -most, most);
}

void SteeredClock::follow(Time now, Tick snapshot, double lead, int speed) {
    constexpr double catchUpRate = 1.25;
    const double elapsed = toTicks(now - std::exchange(m_now, now));
    const double error = snapshot + lead - reading();
    m_offset += std::max({0.0, std::min(error, elapsed * (speed * catchUpRate - 1)), error - std::abs(lead)});
}

void SteeredClock::holdAt(double limit) {
    m_offset = std::min(m_offset, limit - local(m_now));
}

InputClock::InputClock(Tick firstSnapshot, Duration roundTrip, Time now, int speed)
    : m_clock(firstSnapshot + toTicks(roundTrip) + inputSendTicks + safetyTicks, now), m_speed(speed) {
    m_needed.add(m_clock.offset() - safetyTicks);
}

void InputClock::onSent(Tick firstNew, Tick last) {
    constexpr Tick longestUsualWait = 8; // A longer one was a stall, which no buffer is meant to cover.
    m_departures.push_back({last, m_clock.offset() + std::min(last - firstNew, longestUsualWait)});
    if (std::ssize(m_departures) > maxLead) {
        m_departures.pop_front();
    }
}

void InputClock::onReport(const protocol::InputReport& report) {
    while (!m_departures.empty() && m_departures.front().lastTick < report.heardTick) {
        m_departures.pop_front();
    }
    if (report.slack && !m_departures.empty() && m_departures.front().lastTick == report.heardTick) {
        m_needed.add(m_departures.front().offset - *report.slack);
        m_bufferTicks += (*report.slack - m_bufferTicks) * smoothing;
    }
}

void InputClock::advance(Time now, Tick newestSnapshot, double lossOut) {
    if (m_speed > 1) {
        // Past the next snapshot, by what the server runs while a batch is made and sent.
        m_clock.follow(now, newestSnapshot, 3 * snapshotGapTicks + m_speed / 2.0, m_speed);
        m_clock.holdAt(newestSnapshot + maxLead);
        return;
    }
    // Each datagram repeats the inputs before it, so a loss only makes them one datagram later.
    const double margin = safetyTicks + lossesToCover(lossOut, 0.001, 5) * inputSendTicks;
    m_clock.advance(now, m_needed.high() + margin);
    m_clock.holdAt(newestSnapshot + maxLead);

    // A server that makes up for a stall, as after laying out a vast map, can overtake the clock. There is then no tick
    // to send an input for, and so no report would ever come to steer by.
    const double least = newestSnapshot + inputSendTicks - m_clock.local(now);
    if (reading() < newestSnapshot && m_needed.high() < least) {
        m_needed.add(least);
    }
}

PlaybackClock::PlaybackClock(Tick firstSnapshot, Time now, int speed)
    : m_clock(firstSnapshot - snapshotGapTicks - safetyTicks, now), m_speed(speed), m_usualLateness(-firstSnapshot) {}

void PlaybackClock::onSnapshot(Tick tick, Time now) {
    const double lateness = m_clock.local(now) - tick;
    m_lateness.add(lateness);
    m_usualLateness += (lateness - m_usualLateness) * smoothing;
}

void PlaybackClock::onRivalsInSight(int rivals) {
    constexpr int forewarning = 2; // The clock takes a second to fall back, so it starts as a crowd gathers.
    m_inCrowd = rivals + forewarning >= protocol::crowdRivals;
}

void PlaybackClock::advance(Time now, Tick newestSnapshot, double lossIn) {
    if (m_speed > 1) {
        m_clock.follow(now, newestSnapshot, -snapshotGapTicks, m_speed);
        m_clock.holdAt(newestSnapshot);
        m_delayTicks = newestSnapshot - reading();
        return;
    }
    const double margin = safetyTicks + (m_inCrowd ? protocol::crowdSnapshotTicks : snapshotGapTicks) +
                          lossesToCover(lossIn, 0.01, 3) * snapshotGapTicks;
    m_clock.advance(now, m_lateness.empty() ? m_clock.offset() : -m_lateness.high() - margin);
    m_delayTicks = -m_clock.offset() - m_usualLateness;
}

} // namespace mazerace::client
