// Short ways for a scenario to bring a player in, and to ask the server for something.
#pragma once

#include "tests/support/NetworkSimulation.hpp"

namespace mazerace::test {

using Names = std::vector<std::string>;

inline Player& arrive(NetworkSimulation& sim, const protocol::Hello& hello) {
    Player& player = sim.joinWith(hello);
    sim.run(300ms);
    return player;
}

/// The reason that it was declined, or nothing.
inline std::string ask(NetworkSimulation& sim, Player& player, const protocol::Request& request) {
    player.notices.clear();
    player.client->request(request);
    sim.run(600ms);
    return player.last<protocol::Declined>() != nullptr ? player.last<protocol::Declined>()->text : "";
}

inline Names namesIn(const Player& player) {
    Names names;
    std::ranges::transform(player.client->room().members, std::back_inserter(names),
                           &protocol::RoomState::Member::name);
    return names;
}

inline std::string identityOf(const Player& player) {
    return net::fingerprint(player.identity.publicKey);
}

inline std::optional<Input> standStill(const View& /*view*/, const std::shared_ptr<const KnownMaze>& /*maze*/) {
    return Input{};
}

/// The same player again, with another greeting.
inline void comeBack(NetworkSimulation& sim, Player& player, const protocol::Hello& hello) {
    player.client->leave();
    sim.run(300ms);
    player.options.hello = hello;
    player.restart(sim.now());
    sim.run(500ms);
}

} // namespace mazerace::test
