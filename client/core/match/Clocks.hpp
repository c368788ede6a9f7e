// A client keeps two clocks, both counting the match's ticks.
//
//     PlaybackClock        the server        InputClock
//   -------|-------------------|-----------------|------->
//     rivals are drawn here               the own racer is here
//
// The input clock runs just far enough ahead that each input reaches the server before its tick, so ping costs no race
// time. The playback clock runs just far enough behind that there is always a snapshot on either side of it.
//
// Each measures the offset from local time that would have been just enough, and steers towards a cautious value of
// the recent ones plus a margin for loss. Steering does not change what is measured, so it cannot oscillate.
//
// A server that is sped up waits for inputs, so there is nothing to measure: both clocks just follow its snapshots.
#pragma once

#include "common/protocol/Snapshots.hpp"

namespace mazerace::client {

/// The last few seconds of a measurement.
class Samples {
public:
    void add(double sample);
    bool empty() const { return m_samples.empty(); }

    /// A value that nearly all of them are under. One or two wild ones do not move it.
    double high() const { return m_high; }

private:
    std::deque<double> m_samples;
    double m_high = 0;
};

/// Local time plus an offset that changes gently.
class SteeredClock {
public:
    SteeredClock(double reading, Time now);

    /// Runs a little fast or slow towards the wanted offset. Far behind it jumps, but it never runs backwards.
    void advance(Time now, double wantedOffset);

    /// Runs a little over `speed` until it is `lead` ahead of the snapshot, and from there in real time. It must not
    /// stop there, since a server that is waiting for inputs sends nothing in place of a snapshot that was lost.
    /// A match gains at most `lead` in a round trip, so at 150 ms it runs at under twice real time.
    void follow(Time now, Tick snapshot, double lead, int speed);

    /// Waits at `limit` if it has got there.
    void holdAt(double limit);

    double reading() const { return local(m_now) + m_offset; }
    double offset() const { return m_offset; }
    double local(Time time) const { return toTicks(time - m_origin); }

private:
    Time m_origin;
    Time m_now;
    double m_offset;
};

class InputClock {
public:
    /// With no news for this long, the own racer waits rather than walk on blind.
    static constexpr Tick maxLead = 90;

    InputClock(Tick firstSnapshot, Duration roundTrip, Time now, int speed = 1);

    /// The inputs from `firstNew` to `last` have left for the first time, together.
    void onSent(Tick firstNew, Tick last);
    void onReport(const protocol::InputReport& report);

    void advance(Time now, Tick newestSnapshot, double lossOut);
    double reading() const { return m_clock.reading(); }

    /// How long inputs have lately waited on the server.
    double bufferTicks() const { return m_bufferTicks; }

private:
    struct Departure {
        Tick lastTick = 0;
        double offset = 0; ///< The clock's, plus how long the oldest new input had waited for the others.
    };

    SteeredClock m_clock;
    int m_speed;
    std::deque<Departure> m_departures;
    Samples m_needed;
    double m_bufferTicks = 0;
};

class PlaybackClock {
public:
    PlaybackClock(Tick firstSnapshot, Time now, int speed);

    void onSnapshot(Tick tick, Time now);
    /// In a crowd, snapshots are further apart.
    void onRivalsInSight(int rivals);
    void advance(Time now, Tick newestSnapshot, double lossIn);
    double reading() const { return m_clock.reading(); }

    /// How far it runs behind the snapshots as they arrive.
    double delayTicks() const { return m_delayTicks; }

private:
    SteeredClock m_clock;
    int m_speed;
    Samples m_lateness;
    double m_usualLateness;
    bool m_inCrowd = false;
    double m_delayTicks = 0;
};

/// Inputs that are news leave in a datagram every this many ticks.
constexpr Tick inputSendTicks = 2;

} // namespace mazerace::client
