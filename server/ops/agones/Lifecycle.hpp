// When to ask Agones for Ready, in which it may delete the server or hand it out, and when for Allocated, in which it
// leaves it alone. Agones acts on a request later or never, so each decision starts from the state that it shows.
#pragma once

#include "common/base/Time.hpp"
#include "server/ops/agones/GameServer.hpp"

namespace mazerace::server::agones {

class Lifecycle {
public:
    enum class Request { Ready, Allocate };

    /// For the players of an allocation that was made from outside. It always runs out, since whoever comes first may
    /// be someone else.
    static constexpr Duration arrivalTime = 2min;
    static constexpr Duration emptyTime = 3s;  ///< Before an emptied server goes back.
    static constexpr Duration repeatTime = 5s; ///< Before a request that has had no effect is made again.

    /// For which spectators alone keep a server: enough for a delayed last floor, or a break between matches.
    static constexpr Duration audienceTime = 10min;

    /// A server is in use while anyone but a spectator is on it, it drains, or it holds results that are not stored.
    std::optional<Request> decide(const GameServer& seen, bool inUse, Time now, bool watched = false);

    /// The sidecar took the request.
    void asked(Request request, Time now);

private:
    void noteAllocations(const GameServer& seen, Time now);
    std::optional<Request> wantedRequest(Time now) const;

    GameServer m_seen;
    bool m_inUse = false;
    bool m_watched = false;
    Time m_inUseAt = Time::min();
    Time m_heldUntil = Time::min();
    std::optional<Request> m_pending;
    Time m_askedAt;
};

} // namespace mazerace::server::agones
