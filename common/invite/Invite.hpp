// Where to join, and the link that says so:
//
//   mazerace://203.0.113.7:7460/?or=192.168.1.20:7460&room=friday&secret=0f1e2d3c4b5a69788796&key=FINGERPRINT
//
// The key comes last and has a fixed length. So it marks where the link ends, whatever a chat program has put round it,
// and a link that was cut anywhere is known to be.
#pragma once

#include "common/io/sockets/HostNames.hpp"

namespace mazerace {

struct Invite {
    static constexpr std::size_t maxAddresses = 8;
    static constexpr std::size_t maxTextBytes = 4096; ///< Of a link, with all that came along with it.

    std::vector<io::HostPort> addresses; ///< At least one.
    std::string fingerprint;             ///< Empty for a bare address, which has no link.
    std::string room;
    bool privateRoom = false; ///< Then `room` is its code.
    std::string secret;       ///< Stands in for the server's password.

    friend bool operator==(const Invite&, const Invite&) = default;
};

std::string linkOf(const Invite& invite);

bool leadsToSameRoom(const Invite& one, const Invite& other);
/// For a player who is asked. Nothing has been checked yet, and any of the addresses may be the one that answers.
std::string whereTo(const Invite& invite);

/// Whether the text holds a link, or what is left of one.
bool looksLikeLink(std::string_view text);
/// A link, found in whatever surrounds it, or else HOST[:PORT]. An error never quotes a secret or a room.
Result<Invite> parseInvite(std::string_view text);

} // namespace mazerace
