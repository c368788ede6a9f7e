#include "common/net/Crypto.hpp"
#include "common/net/handshake/NoiseHandshake.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"
#include "tests/unit/common/net/TransportFixture.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace mazerace::net {
namespace {

Bytes hexField(const nlohmann::json& object, const std::string& name) {
    return fromHex(object.at(name).get<std::string>()).value();
}

NoiseHandshake sideOfVector(Role role, const nlohmann::json& vector, const std::string& prefix) {
    const auto keys = [&](const std::string& name) {
        Key secret{};
        WireReader(hexField(vector, prefix + name)).read(secret);
        return keyPairFromSecret(secret);
    };
    return {role, hexField(vector, prefix + "prologue"), keys("static"), keys("ephemeral")};
}

NoiseHandshake randomSide(Role role, Random& random, std::string_view prologue = "test") {
    const KeyPair identity = makeKeyPair(random);
    return {role, asBytes(prologue), identity, makeKeyPair(random)};
}

} // namespace

TEST_CASE("Noise matches the published vector") {
    const char* data = std::getenv("MAZERACE_TEST_DATA");
    if (data == nullptr) {
        test::skip("set MAZERACE_TEST_DATA to the folder that holds noise/");
        return;
    }
    std::ifstream file(std::string(data) + "/noise/xx_25519_chachapoly_sha256.json");
    REQUIRE(file);
    const nlohmann::json vector = nlohmann::json::parse(file).at("vectors").at(0);
    std::array sides{sideOfVector(Role::Client, vector, "init_"), sideOfVector(Role::Server, vector, "resp_")};
    std::array<std::uint64_t, 2> nonces{};
    REQUIRE(vector.at("messages").size() > 4);

    for (std::size_t index = 0; index < vector.at("messages").size(); ++index) {
        CAPTURE(index);
        const Bytes payload = hexField(vector.at("messages").at(index), "payload");
        const Bytes expected = hexField(vector.at("messages").at(index), "ciphertext");
        NoiseHandshake& writer = sides[index % 2];
        NoiseHandshake& reader = sides[1 - index % 2];
        if (index < 3) {
            CHECK(writer.write(payload) == expected);
            CHECK(reader.read(expected) == payload);
        } else {
            const std::uint64_t nonce = nonces[index % 2]++;
            Bytes ciphertext;
            encrypt(writer.sessionKeys().send, nonce, {}, payload, ciphertext);
            CHECK(ciphertext == expected);
            CHECK(decrypt(reader.sessionKeys().receive, nonce, {}, expected) == payload);
        }
    }
    for (const NoiseHandshake& side : sides) {
        CHECK(toHex(side.transcriptHash()) == vector.at("handshake_hash").get<std::string>());
    }
}

TEST_CASE("A damaged Noise message is refused and spoils nothing") {
    CAPTURE(test::seed());
    Random random(test::seed(), "noise");
    NoiseHandshake client = randomSide(Role::Client, random);
    NoiseHandshake server = randomSide(Role::Server, random);
    CHECK_FALSE(server.write({}));
    REQUIRE(server.read(client.write({}).value()));

    for (const auto& [writer, reader] : {std::pair(&server, &client), std::pair(&client, &server)}) {
        const Bytes message = writer->write({}).value();
        for (const Bytes& damaged : damagedCopies(message)) {
            REQUIRE_FALSE(reader->read(damaged));
        }
        REQUIRE(reader->read(message));
        CHECK_FALSE(reader->read(message));
    }
    CHECK(client.sessionKeys().send == server.sessionKeys().receive);
    CHECK(client.sessionKeys().send != client.sessionKeys().receive);
}

TEST_CASE("Noise refuses another prologue and a key of low order") {
    CAPTURE(test::seed());
    Random random(test::seed(), "noise");
    NoiseHandshake client = randomSide(Role::Client, random, "version 1");
    NoiseHandshake server = randomSide(Role::Server, random, "version 2");
    SECTION("prologue") {
        REQUIRE(server.read(client.write({}).value()));
        CHECK_FALSE(client.read(server.write({}).value()));
    }
    SECTION("key") {
        REQUIRE(server.read(Key{}));
        CHECK_FALSE(server.write({}));
    }
}

} // namespace mazerace::net
