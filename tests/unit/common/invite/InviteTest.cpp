#include "common/invite/Invite.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Random.hpp"
#include "common/base/Text.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/Seeds.hpp"

#include <fmt/core.h>

namespace mazerace::test {
namespace {

constexpr auto sampleKey = "00112233445566778899aabbccddeeff";

Invite sampleInvite() {
    return {{{"203.0.113.7", 7460}, {"2001:db8::7", 7461}}, sampleKey, "Zoë’s_room", false, "0f1e2d3c4b5a69788796"};
}

Invite randomInvite(Random& random) {
    constexpr std::array hosts{"203.0.113.7", "maze.example", "2001:db8::7", "::1", "mazerace", "key.example"};
    constexpr std::array pieces{"a", "Z",  " ", "...", "&", "?",  "=", "%",     "%41",  "+",           "/",
                                ">", "\\", "_", "*",   "é", "王", "…", "&amp;", "key=", "mazerace://", "mazerace%3A"};
    Invite invite;
    for (int count = random.between(1, Invite::maxAddresses); count > 0; --count) {
        invite.addresses.push_back({hosts.at(static_cast<std::size_t>(random.below(hosts.size()))),
                                    static_cast<std::uint16_t>(random.between(1, 65535))});
    }
    for (int count = random.below(8); count > 0; --count) {
        invite.room += pieces.at(static_cast<std::size_t>(random.below(pieces.size())));
    }
    invite.room = cleanText(invite.room, 24);
    invite.privateRoom = !invite.room.empty() && random.below(2) == 0;
    std::array<std::uint8_t, 16> bytes{};
    random.fill(bytes);
    invite.fingerprint = toHex(bytes);
    random.fill(bytes);
    invite.secret = random.below(2) == 0 ? toHex(ByteView(bytes).first(10)) : "";
    return invite;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string problemWith(const std::string& text) {
    const Result<Invite> invite = parseInvite(text);
    return invite ? "" : invite.error().message;
}

} // namespace

TEST_CASE("A link is written as it always will be, since people keep them") {
    const std::string link = "mazerace://203.0.113.7:7460/?or=%5B2001:db8::7%5D:7461&room=Zo%C3%AB%E2%80%99s%5Froom"
                             "&secret=0f1e2d3c4b5a69788796&key=00112233445566778899aabbccddeeff";
    CHECK(linkOf(sampleInvite()) == link);
    CHECK(parseInvite(link) == sampleInvite());
    CHECK(parseInvite(replaced(link, "&secret", "&later=thing&secret")) == sampleInvite());
}

TEST_CASE("Any invite survives its link, broken into quoted lines anywhere") {
    for (int index = 0; index < casesOf(500); ++index) {
        CAPTURE(seed(index));
        Random random(seed(index), "invite");
        const Invite invite = randomInvite(random);
        std::string link = linkOf(invite);
        REQUIRE(parseInvite(link) == invite);
        constexpr std::array breaks{"\n", "\r\n> ", "\n>> ", " ", "\u200b", "\u00ad", "\u00a0"};
        std::string wrapped;
        for (const char byte : link) {
            wrapped += byte;
            wrapped += random.below(12) == 0 ? breaks.at(static_cast<std::size_t>(random.below(breaks.size()))) : "";
        }
        REQUIRE(parseInvite(wrapped) == invite);
    }
}

TEST_CASE("A link is found in whatever a chat program puts round it") {
    const std::string link = linkOf(sampleInvite());
    std::string redirect = replaced(link, "%", "%25");
    for (const char* sign : {":", "/", "?", "&", "="}) {
        redirect = replaced(redirect, sign, fmt::format("%{:02x}", static_cast<int>(*sign)));
    }
    for (const std::string& text :
         {"<" + link + ">", '"' + link + '"', "“" + link + "”", "`" + link + "`", "(" + link + ").",
          "\ufeff" + link + " \r\n", "[21:04] Mira: come and play! " + link + " be quick",
          "[mazerace://203.0…](" + link + ")", "<" + link + "|Join me>",
          "<a href=\"" + replaced(link, "&", "&amp;") + "\">Join</a>", replaced(link, "&", "\\&"),
          replaced(link, "mazerace", "Mazerace"), replaced(link, "aabbccddeeff", "AABBCCDDEEFF"),
          replaced(link, "/?", "?"), link + "/", link + "&utm_source=chat", fmt::format("{0}\n{0}", link),
          "https://safe.example/?url=" + redirect + "&data=1"}) {
        CAPTURE(text);
        CHECK(looksLikeLink(text));
        CHECK(parseInvite(text) == sampleInvite());
    }
}

TEST_CASE("A link that is cut at either end says so, and never joins without its key") {
    const std::string link = linkOf(sampleInvite());
    for (std::size_t kept = std::string_view("mazerace:/").size(); kept < link.size(); ++kept) {
        CAPTURE(kept);
        CHECK(problemWith(link.substr(0, kept)).find("its end is missing") != std::string::npos);
        CHECK(problemWith(link.substr(0, kept) + "…").find("its end is missing") != std::string::npos);
    }
    for (std::size_t lost = 1; lost <= link.find("&key="); ++lost) {
        CAPTURE(lost);
        CHECK(problemWith(link.substr(lost)).find("its start is missing") != std::string::npos);
    }
}

TEST_CASE("A damaged link names the damage, and not its secret") {
    const std::string link = linkOf(sampleInvite());
    const std::vector<std::pair<std::string, std::string>> cases{
        {link.substr(0, 30) + "…" + link.substr(link.size() - 50), "middle was left out"},
        {replaced(link, "203.0.113.7", "203.0.113"), "addresses is damaged"},
        {replaced(link, "&room=Zo%C3%AB%E2%80%99s%5Froom&secret=", ""), "addresses is damaged"},
        {replaced(link, "%C3%AB", "%C3"), "room's name is damaged"},
        {replaced(link, "%C3%AB", "%0A%1B"), "room's name is damaged"},
        {replaced(link, "secret=0", "secret="), "secret is damaged"},
        {replaced(link, "?", "?or=a&or=b&or=c&or=d&or=e&or=f&or=g&"), "more than 8 addresses"},
        {link + std::string(Invite::maxTextBytes, ' '), "more than 4096 bytes"}};
    for (const auto& [text, cause] : cases) {
        CAPTURE(text, problemWith(text));
        CHECK(problemWith(text).find(cause) != std::string::npos);
        CHECK(problemWith(text).find("1e2d3c") == std::string::npos);
    }
}

TEST_CASE("A new link is not taken for the room that the player is in") {
    const Invite own = sampleInvite();
    Invite other = own;
    other.addresses.erase(other.addresses.begin());
    CHECK(leadsToSameRoom(other, own));
    other.secret = "00";
    CHECK(!leadsToSameRoom(other, own));
    other = own;
    other.addresses = {{"203.0.113.7", 7500}};
    CHECK(!leadsToSameRoom(other, own));
    CHECK(whereTo(own) == "203.0.113.7:7460 or [2001:db8::7]:7461");
}

TEST_CASE("A bare address is an invite with no key") {
    CHECK(parseInvite(" Maze.Example:7500 ") == Invite{{{"maze.example", 7500}}});
    CHECK(parseInvite("mazerace:7460") == Invite{{{"mazerace", 7460}}});
    CHECK(problemWith("https://maze.example").find("is not an address") != std::string::npos);
}

} // namespace mazerace::test
