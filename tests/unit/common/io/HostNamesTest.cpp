#include "common/io/sockets/HostNames.hpp"

#include "tests/support/Catch.hpp"

#include <set>
#include <thread>

namespace mazerace::io {
namespace {

constexpr IpAddress ownV6{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

std::string parsed(std::string_view text) {
    const auto name = parseHostPort(text);
    return name ? toString(*name) : name.error().message;
}

} // namespace

TEST_CASE("Every way to write a server has one canonical form") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"maze.example", "maze.example:7460"},
        {" \tMaze.EXAMPLE:80\r\n", "maze.example:80"},
        {"\u200e\u00a0maze.example:80\u00a0\u200b", "maze.example:80"},
        {"game_1.example.:65535", "game_1.example.:65535"},
        {"1.2.3.4:5", "1.2.3.4:5"},
        {"[::1]:9", "[::1]:9"},
        {"[::1]", "[::1]:7460"},
        {"::1", "[::1]:7460"},
        {"2001:DB8:0:0:0:0:0:01", "[2001:db8::1]:7460"},
        {"[FE80::1%Eth0]:1", "[fe80::1%Eth0]:1"},
    };
    for (const auto& [text, canonical] : cases) {
        CHECK(parsed(text) == canonical);
        CHECK(parsed(canonical) == canonical);
    }
    CHECK(toString(HostPort{"LocalHost", 1}) == "localhost:1");
}

TEST_CASE("A mistyped server is refused in one short line that says why") {
    const std::vector<std::pair<std::string_view, std::vector<std::string>>> cases{
        {"host is missing", {"", "  ", ":7460"}},
        {"port must be", {"a:", "a:0", "a:65536", "a:-1", "a:+1", "a:1x", "a: 1", "[::1]:", "a:99999999999999999999"}},
        {"four numbers", {"7460", "1.2.3", "1.2.3.256", "1.2.3.4.5", "010.0.0.1"}},
        {"a host name is", {"a b", "a..b", ".a", "a\nb", "a/b", "é", std::string(64, 'a'), std::string(9999, 'a')}},
        {"brackets", {"[", "[]", "[::1", "[name]:1", "[::1]7460"}},
        {"IPv6", {"a:1:2", ":::", "::1%", "udp://a:1", std::string("::1\0x", 5)}},
    };
    for (const auto& [why, texts] : cases) {
        for (const std::string& text : texts) {
            const std::string message = parsed(text);
            CAPTURE(text, message);
            CHECK(test::contains(message, why));
            CHECK_FALSE(test::contains(message, "\n"));
            CHECK(message.size() < 200);
        }
    }
}

TEST_CASE("Addresses print as people write them") {
    CHECK(toString(Address{ipV4(127, 0, 0, 1), 80}) == "127.0.0.1:80");
    CHECK(toString(Address{ownV6, 80}) == "[::1]:80");
    CHECK(toString(Address{{0xfe, 0x80}, 80, 3}) == "[fe80::%3]:80");
}

TEST_CASE("A numeric host resolves to itself") {
    CHECK(resolve({"127.0.0.1", 5}).value() == std::vector{Address{ipV4(127, 0, 0, 1), 5}});
    CHECK(resolve({"::1", 5}).value() == std::vector{Address{ownV6, 5}});
    CHECK(resolve({"::", 0}).value() == std::vector{Address{}});
    CHECK_FALSE(resolve({"", 5}));
    CHECK_FALSE(resolve({"127.1", 5}));
}

TEST_CASE("The name localhost resolves to loopback with no duplicates") {
    const auto addresses = resolve({"localhost", 5}).value();
    REQUIRE_FALSE(addresses.empty());
    CHECK(std::set(addresses.begin(), addresses.end()).size() == addresses.size());
    for (const Address& address : addresses) {
        CHECK((address == Address{ipV4(127, 0, 0, 1), 5} || address == Address{ownV6, 5}));
    }
}

TEST_CASE("A lookup gives its answer as often as asked and may be abandoned") {
    Lookup lookup({"::1", 1});
    lookup = Lookup({"localhost", 5});
    while (!lookup.poll()) {
        std::this_thread::yield();
    }
    CHECK(lookup.poll()->value() == resolve({"localhost", 5}).value());
}

} // namespace mazerace::io
