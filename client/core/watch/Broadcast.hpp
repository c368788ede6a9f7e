// The spectator stream as it arrives, and a clock that plays it a little behind.
// The stream is reliable, so a loss shows as a wait. The clock answers each wait by keeping further back.
#pragma once

#include "client/core/watch/Projector.hpp"

namespace mazerace::client {

class Broadcast {
public:
    static constexpr double shortestLagTicks = 18;
    static constexpr double longestLagTicks = 90;

    /// The listener hears of each take, with the film that it has gone into. An error means a broken server.
    using Listener = std::function<void(const protocol::Take&, const replay::Film&)>;
    Result<> receive(const protocol::Reel& reel, Time now, const Listener& listener);

    void advance(Time now, int speed);
    void clear();

    /// Null while there is nothing to show.
    const replay::Film* film() const { return m_film.get(); }

    /// Only while there is a film.
    void describe(Frame& frame);

private:
    Result<> add(const Bytes& bytes, const Listener& listener);

    std::unique_ptr<replay::Film> m_film;
    std::unique_ptr<replay::Film> m_next; ///< Until it has a frame.
    std::optional<Projector> m_projector; ///< Not before a frame wants it; a bot never does.

    Time m_now;
    Time m_heardAt;
    double m_tick = 0;
    double m_lagTicks = shortestLagTicks;
    bool m_dry = false;
    int m_cut = 0;
};

} // namespace mazerace::client
