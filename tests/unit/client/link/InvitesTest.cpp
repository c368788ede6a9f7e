#include "client/link/Invites.hpp"

#include "tests/support/Catch.hpp"

namespace mazerace::client {

TEST_CASE("A player's invite has the server's addresses, then the ones that they came by") {
    using Addresses = std::vector<io::HostPort>;
    ClientFrame frame{.address = "maze.example:7460", .fingerprint = "key", .serverIp = ipV4(203, 0, 113, 7)};
    frame.lobby.room = "K7M2P9QX";
    frame.lobby.isPrivate = true;
    frame.lobby.invites = {.addresses = {"203.0.113.7:7460", "not an address"}, .secret = "0f1e"};
    const Invite dialed{{{"192.168.1.20"}, {"maze.example"}}, "key", "an earlier room"};
    CHECK(inviteToRoom(frame, dialed) ==
          Invite{{{"203.0.113.7"}, {"maze.example"}, {"192.168.1.20"}}, "key", "K7M2P9QX", true, "0f1e"});

    frame.lobby.invites.addresses = {"a", "b", "c", "d", "e", "f", "g", "h"};
    CHECK(inviteToRoom(frame, dialed).addresses.size() == Invite::maxAddresses);
    CHECK(inviteToRoom(frame, dialed).addresses.back().host == "maze.example");

    frame.address = "127.0.0.1:7460";
    frame.serverIp = ipV4(127, 0, 0, 1);
    frame.lobby.invites.addresses = {"192.168.1.20:7460"};
    CHECK(inviteToRoom(frame, {}).addresses == Addresses{{"192.168.1.20"}});
    frame.lobby.invites.addresses.clear(); // As from a server that knows nothing of invites.
    CHECK(inviteToRoom(frame, {}).addresses == Addresses{{"127.0.0.1"}});
}

} // namespace mazerace::client
