// Joining by an invite, and making one to the room that a client is in.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/core/ServerConnection.hpp"
#include "common/invite/Invite.hpp"

namespace mazerace::client {

/// Looks up all of an invite's addresses at once, each on a thread of its own.
class DestinationLookup {
public:
    /// Once one address is known, the others are waited for this long at most.
    static constexpr Duration patience = 2s;

    explicit DestinationLookup(const Invite& invite);
    /// Nothing until it is time to dial. It is an error if no address could be found.
    std::optional<Result<Destination>> poll() const;
    Result<Destination> wait() const;

private:
    Invite m_invite;
    std::vector<io::Lookup> m_lookups;
    Time m_deadline;
};

/// A room or a password that the greeting has already stays, since somebody typed it.
void greetAsInvited(protocol::Hello& hello, const Invite& invite);

/// `dialed` is what this client joined by.
Invite inviteToRoom(const ClientFrame& frame, const Invite& dialed);

} // namespace mazerace::client
