// What an invite's key, room and secret do, and whom a hosted game lets in.
#include "tests/support/Catch.hpp"
#include "tests/support/RoomTalk.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {
namespace {

using client::ConnectionStatus;
using Why = protocol::Refusal::Reason;

constexpr IpAddress neighbourIp = ipV4(192, 168, 1, 9);

server::ServerConfig hostedGame() {
    return {.maxRooms = 1, .hosted = server::HostedGame{"Mira", [](const IpAddress& ip) { return isPrivate(ip); }}};
}

Player& arriveNextDoor(NetworkSimulation& sim, const protocol::Hello& hello) {
    Player& player = sim.joinWith(hello);
    player.address.ip = neighbourIp;
    sim.run(300ms);
    return player;
}

protocol::InviteInfo invitesOf(Player& player) {
    return player.client->takeFrame().lobby.invites;
}

} // namespace

TEST_CASE("A hosted game lets in its own network and this evening's invite, straight to its room") {
    NetworkSimulation sim(seed(), hostedGame());
    Player& host = arriveNextDoor(sim, {.name = "Mira"});
    const std::string secret = invitesOf(host).secret;
    CHECK(secret.size() == 20);
    arriveNextDoor(sim, {.name = "Neighbour", .room = "another", .browse = true});
    Player& friendAfar = arrive(sim, {.name = "Friend", .password = secret, .browse = true});
    CHECK(invitesOf(friendAfar).secret == secret);
    CHECK(arrive(sim, {.name = "Stranger"}).client->link().refusal() == Why::InviteOnly);
    CHECK(arrive(sim, {.name = "Fan", .password = "0123", .spectate = true}).client->link().refusal() ==
          Why::InviteOnly);
    CHECK(namesIn(host) == Names{"Mira", "Neighbour", "Friend"});
    CHECK(sim.log.find(secret) == std::string::npos);

    const Bytes query = protocol::encodeQuery(1);
    CHECK(sim.server().handleDatagram({neighbourIp, 1}, query, sim.now()));
    CHECK(!sim.server().handleDatagram({ipV4(198, 51, 100, 1), 1}, query, sim.now()));

    friendAfar.options.waitsForRestarts = true;
    comeBack(sim, friendAfar, friendAfar.options.hello);
    sim.server().shutDown();
    sim.run(1s);
    CHECK(friendAfar.status() == ConnectionStatus::Failed);
    sim.restartServer(true);
    comeBack(sim, friendAfar, friendAfar.options.hello);
    CHECK(friendAfar.client->link().refusal() == Why::InviteOnly);
}

TEST_CASE("Guesses at an invite's secret are limited") {
    NetworkSimulation sim(seed(), hostedGame());
    const std::string secret = invitesOf(arriveNextDoor(sim, {.name = "Mira"})).secret;
    for (int guess = 0; guess < server::JoinCheck::guessBurst; ++guess) {
        arrive(sim, {.password = std::to_string(guess)});
    }
    CHECK(arrive(sim, {.password = secret}).client->link().refusal() == Why::TooManyGuesses);
}

TEST_CASE("No leader can remove a game's host, who has the crown again on taking a seat") {
    server::ServerConfig config = hostedGame();
    NetworkSimulation sim(seed(), config);
    Player& host = arriveNextDoor(sim, {.name = "Mira"});
    sim.config().room.owner = net::fingerprint(host.identity.publicKey);
    sim.restartServer(true);
    comeBack(sim, host, host.options.hello);
    Player& guest = arriveNextDoor(sim, {.name = "Guest"});
    ask(sim, host, protocol::PassCrown{"Guest"});
    CHECK(ask(sim, guest, protocol::RemovePlayer{"Mira"}).find("host") != std::string::npos);
    ask(sim, host, protocol::JoinRoom{"Mira", true});
    CHECK(!ask(sim, guest, protocol::RemovePlayer{"Mira"}).empty());
    ask(sim, host, protocol::JoinRoom{"Mira"});
    CHECK(host.client->takeFrame().lobby.self().leader);
}

TEST_CASE("An invite's secret stands in for a password until that is changed") {
    NetworkSimulation sim(seed(), {.password = "swordfish"});
    const std::string secret = invitesOf(arrive(sim, {.name = "Ada", .password = "swordfish"})).secret;
    CHECK(secret.size() == 20);
    sim.restartServer(true);
    CHECK(arrive(sim, {.name = "Bob", .password = secret}).status() == ConnectionStatus::Lobby);
    sim.config().password = "marlin";
    sim.restartServer(true);
    CHECK(arrive(sim, {.name = "Cy", .password = secret}).client->link().refusal() == Why::WrongPassword);
}

TEST_CASE("A server's private addresses are told only to its neighbours, and changes are told to all") {
    NetworkSimulation sim(seed(), {});
    Player& afar = arrive(sim, {.name = "Afar"});
    Player& neighbour = arriveNextDoor(sim, {.name = "Neighbour"});
    sim.server().setReachability({{"203.0.113.7:7460"}, {"192.168.1.2:7460"}, protocol::InviteInfo::Reach::Anyone});
    sim.run(300ms);
    CHECK(invitesOf(afar).addresses == Names{"203.0.113.7:7460"});
    CHECK(invitesOf(neighbour).addresses == Names{"203.0.113.7:7460", "192.168.1.2:7460"});
    CHECK(invitesOf(afar).secret.empty());
}

TEST_CASE("The code of a room that has closed opens a private room, and nothing else does") {
    NetworkSimulation sim(seed(), {});
    CHECK(arrive(sim, {.room = "K7M2P9QX", .privateRoom = true}).client->room().isPrivate);
    CHECK(arrive(sim, {.room = "saturday", .privateRoom = true}).status() == ConnectionStatus::Failed);
    arrive(sim, {.room = "squad234"});
    CHECK(arrive(sim, {.room = "SQUAD234", .privateRoom = true}).status() == ConnectionStatus::Failed);
}

TEST_CASE("Of an invite's addresses, the first with the right key is taken, however quick an impostor is") {
    Random random(seed(), "impostor");
    const net::KeyPair realKey = net::makeKeyPair(random);
    const Address realAddress{ipV4(203, 0, 113, 7), 7460};
    const Address impostorAddress{ipV4(192, 168, 1, 20), 7460};
    const bool realIsListed = GENERATE(true, false);
    Time now;
    server::Server real({.name = "Real"}, realKey, random.split(), now);
    server::Server impostor({.name = "Impostor"}, net::makeKeyPair(random), random.split(), now);
    client::Destination destination{"the first",
                                    {impostorAddress},
                                    net::fingerprint(realKey.publicKey),
                                    true,
                                    {{impostorAddress, "the first"}, {realAddress, "the second"}}};
    if (realIsListed) {
        destination.addresses.push_back(realAddress);
    }
    client::Client client({destination, {.name = "Ada"}}, net::makeKeyPair(random), random.split(), now);
    const Address home{ipV4(198, 51, 100, 1), 4000};
    for (; now < Time(4s); now += 10ms) {
        std::vector<Datagram> sent;
        client.update(now, {}, sent);
        for (const Datagram& datagram : sent) {
            if (datagram.address == impostorAddress || now > Time(2s)) {
                (datagram.address == realAddress ? real : impostor).handleDatagram(home, datagram.bytes, now);
            }
        }
        for (server::Server* server : {&impostor, &real}) {
            std::vector<Datagram> answers;
            server->update(now, answers);
            std::ranges::for_each(answers,
                                  [&](const Datagram& answer) { client.handleDatagram({}, answer.bytes, now); });
        }
        REQUIRE(impostor.status().connections == 0);
        REQUIRE(client.status() != ConnectionStatus::KeyChanged);
    }
    if (realIsListed) {
        CHECK(client.takeFrame().lobby.server == "Real");
        CHECK(client.takeFrame().address == "the second");
    } else {
        CHECK(client.link().problem().find("another key than the one in the invite") != std::string::npos);
    }
}

} // namespace mazerace::test
