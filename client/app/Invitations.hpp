// The invite to the room that the player is in, and the one to another that has come and waits to be followed.
#pragma once

#include "client/app/sessions/SessionLauncher.hpp"

namespace mazerace::client {

class Invitations {
public:
    /// Call it each frame of a session. `dialed` is null unless that is on somebody else's server.
    void follow(const ClientFrame& frame, bool offline, const Invite* dialed);
    void leaveRoom() {
        m_own.reset();
        m_inRoom = false;
    }

    /// A link that was pasted or clicked. An error is for the player to read.
    Result<> receive(std::string_view text);
    void receive(JoinTarget target) { m_waiting = std::move(target); }
    std::optional<JoinTarget> takeWaiting() { return std::exchange(m_waiting, std::nullopt); }

    /// Whether following a link would take the player out of a room or a match. Solo play has a room too.
    bool inRoom() const { return m_inRoom; }
    bool roomLocked() const { return m_locked; }
    /// These two are empty if there is none.
    std::string ownLink() const { return m_own ? linkOf(*m_own) : ""; }
    std::string waitingFor() const { return m_waiting ? whereTo(m_waiting->server) : ""; }

private:
    std::optional<Invite> m_own;
    std::optional<JoinTarget> m_waiting;
    bool m_inRoom = false;
    bool m_locked = false;
};

} // namespace mazerace::client
