#include "client/ui/screens/lobby/ReachWording.hpp"

namespace mazerace::client {
namespace {

std::string aboutRoom(const LobbyView& lobby) {
    const std::string listing = lobby.isPrivate ? "The room is not listed. Its code is " + lobby.room + "."
                                                : "The room is also on the server’s list.";
    return listing + (lobby.invites.secret.empty() ? "" : " The link stands in for the server’s password.");
}

} // namespace

ReachWording reachOf(const ClientFrame& frame) {
    using Reach = protocol::InviteInfo::Reach;
    const LobbyView& lobby = frame.lobby;
    const Reach reach = lobby.invites.reach;
    const bool atHost = isLoopback(frame.serverIp);
    const std::string advice = (atHost ? "" : "For the host: ") + lobby.invites.advice;
    if (lobby.locked) {
        return {"Locked: nobody new can get in", "Those who were here when it was locked can come back."};
    }
    // The address by which this player got in is in the link too, whatever the server believes. A neighbour can reach
    // an IPv6 one that the router shuts to others.
    const bool cameFromAfar = isPublic(frame.serverIp) && (isV4(frame.serverIp) || reach == Reach::Unknown);
    if (reach == Reach::Anyone || cameFromAfar) {
        const std::string hostedDetail = reach == Reach::Anyone && atHost ? advice : "You can invite a friend too.";
        return {"Anyone with the link can get in", lobby.hosted ? hostedDetail : aboutRoom(lobby), true};
    }
    switch (reach) {
    case Reach::AskingRouter:
        return {"Asking the router…", "Until it answers, a link works only on this network."};
    case Reach::Ipv6Only:
        return {"Only this network, and friends with IPv6", advice};
    case Reach::ComputerOnly:
        return {"Only this computer can get in", advice};
    case Reach::Unknown: // The port may have been forwarded by hand, but the link does not know where.
        return {"Only this network can use the link",
                lobby.hosted ? advice
                             : "It has only local addresses. If the server has a public one, its host can give it with "
                               "--public-address."};
    default:
        return {"Only this network can get in", advice};
    }
}

} // namespace mazerace::client
