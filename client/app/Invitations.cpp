#include "client/app/Invitations.hpp"

#include "client/link/Invites.hpp"

namespace mazerace::client {

void Invitations::follow(const ClientFrame& frame, bool offline, const Invite* dialed) {
    m_inRoom = !frame.lobby.room.empty() && frame.status != ConnectionStatus::Failed;
    m_locked = frame.lobby.locked;
    const bool joinable = m_inRoom && frame.status != ConnectionStatus::Reconnecting && !offline && !frame.daily;
    m_own = joinable ? std::optional(inviteToRoom(frame, dialed != nullptr ? *dialed : Invite{})) : std::nullopt;
}

Result<> Invitations::receive(std::string_view text) {
    return parseInvite(text).and_then([&](const Invite& invite) -> Result<> {
        if (m_own && leadsToSameRoom(invite, *m_own)) {
            return failure("you are in that room already");
        }
        m_waiting = {invite};
        return {};
    });
}

} // namespace mazerace::client
