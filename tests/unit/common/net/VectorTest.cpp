// The handshake that docs/contributors/protocol.md offers to whoever writes another client.
#include "common/net/handshake/NoiseHandshake.hpp"
#include "tests/support/Catch.hpp"
#include "tests/unit/common/net/TransportFixture.hpp"

#include <fstream>

namespace mazerace::net {
namespace {

Bytes kept(const std::string& name) {
    std::ifstream file(MAZERACE_SAMPLES "/handshake-1.txt");
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(name + ' ')) {
            return fromHex(line.substr(name.size() + 1)).value();
        }
    }
    throw std::out_of_range("the sample has no " + name);
}

template <typename Array>
Array keptAs(const std::string& name) {
    Array array{};
    WireReader(kept(name)).read(array);
    return array;
}

NoiseHandshake keptSide(Role role, const std::string& side) {
    return {role, noisePrologue(), keyPairFromSecret(keptAs<Key>(side + "_secret")),
            keyPairFromSecret(keptAs<Key>(side + "_ephemeral_secret"))};
}

} // namespace

TEST_CASE("The kept handshake of transport 1 is made and read to the byte") {
    NoiseHandshake client = keptSide(Role::Client, "client");
    NoiseHandshake server = keptSide(Role::Server, "server");
    const auto id = WireReader(kept("connection_id")).number<ConnectionId>();

    Initiation initiation;
    WireReader(client.write({}).value()).read(initiation.ephemeral);
    const AttemptTag attempt = attemptTagOf(initiation.ephemeral);
    CHECK(encode(initiation) == kept("initiation"));
    CHECK(encode(CookieReply{attempt, {1, 1}, keptAs<Cookie>("cookie")}) == kept("cookie_reply"));
    initiation.cookie = std::get<CookieReply>(decodeHandshake(kept("cookie_reply"))).cookie;
    CHECK(encode(initiation) == kept("initiation_with_cookie"));

    REQUIRE(server.read(std::get<Initiation>(decodeHandshake(kept("initiation_with_cookie"))).ephemeral));
    CHECK(encode(HandshakeResponse{attempt, server.write(kept("connection_id")).value()}) == kept("response"));
    REQUIRE(client.read(std::get<HandshakeResponse>(decodeHandshake(kept("response"))).noise) == kept("connection_id"));
    CHECK(encode(Completion{id, client.write({}).value()}) == kept("completion"));
    REQUIRE(server.read(std::get<Completion>(decodeHandshake(kept("completion"))).noise));

    CHECK(server.peerKey() == keptAs<Key>("client_public"));
    CHECK(client.peerKey() == keptAs<Key>("server_public"));
    CHECK(fingerprint(server.peerKey()) == toHex(kept("client_fingerprint")));
    CHECK(fingerprint(client.peerKey()) == toHex(kept("server_fingerprint")));
    CHECK(toHex(client.transcriptHash()) == toHex(kept("handshake_hash")));
    CHECK(client.sessionKeys().send == keptAs<Key>("client_to_server_key"));
    CHECK(server.sessionKeys().send == keptAs<Key>("server_to_client_key"));

    const Time now{1h};
    const HandshakeResult clientSession{Role::Client, id, client.sessionKeys(), client.peerKey(), serverAddress};
    const HandshakeResult serverSession{Role::Server, id, server.sessionKeys(), server.peerKey(), hostAddress(1)};
    Connection clientEnd(clientSession, Random("vector", "client"), now);
    Connection serverEnd(serverSession, Random("vector", "server"), now);
    std::vector<Datagram> sent;
    serverEnd.flush(now, sent);
    clientEnd.handleDatagram(serverAddress, kept("server_data"), now);
    clientEnd.send({Delivery::Reliable, kept("hello")});
    clientEnd.flush(now, sent);
    serverEnd.handleDatagram(hostAddress(1), kept("client_data"), now);

    REQUIRE(sent.size() == 2);
    CHECK(sent[0].bytes == kept("server_data"));
    CHECK(sent[1].bytes == kept("client_data"));
    CHECK(serverEnd.pollMessage().value().bytes == kept("hello"));
    CHECK(PacketCipher(clientSession).open(kept("server_data")).value().plaintext == kept("server_packet"));
    CHECK(PacketCipher(serverSession).open(kept("client_data")).value().plaintext == kept("client_packet"));
}

} // namespace mazerace::net
