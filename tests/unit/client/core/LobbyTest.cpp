// What the screens are given of a server's announcements, refusals and records.
#include "client/core/Lobby.hpp"

#include "client/core/RecordsLookup.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {

TEST_CASE("an announcement is no error, cannot be muted, and follows the player into a room") {
    Lobby lobby;
    lobby.setMuted("", true);
    lobby.handle(protocol::ChatLine{"Ada", "hello"}, {});
    lobby.handle(protocol::ChatLine{"", "closing soon"}, {});
    lobby.handle(protocol::Declined{"no"}, {});
    ClientFrame frame;
    lobby.describe(frame, {});
    REQUIRE(frame.chat.size() == 3);
    CHECK(frame.chat[0].kind == ChatEntry::Kind::Player);
    CHECK(frame.chat[1].kind == ChatEntry::Kind::Announcement);
    CHECK(frame.chat[2].kind == ChatEntry::Kind::Declined);

    lobby.handle(protocol::RoomState{.room = "den"}, {});
    lobby.describe(frame, {});
    REQUIRE(frame.chat.size() == 1);
    CHECK(frame.chat[0].text == "closing soon");
}

TEST_CASE("a spectator who has spoken is listed, and stays listed while muted") {
    Lobby lobby;
    lobby.handle(protocol::RoomState{.room = "den", .members = {{.name = "Ada"}}}, {});
    lobby.handle(protocol::ChatLine{"Ada", "I am out", true}, {});
    lobby.handle(protocol::ChatLine{"Heckler", "go left", true}, {});
    lobby.setMuted("Heckler", true);
    lobby.handle(protocol::ChatLine{"Heckler", "left!", true}, {});
    ClientFrame frame;
    lobby.describe(frame, {});
    REQUIRE(frame.chat.size() == 1);
    CHECK(frame.chat[0].fromAudience);
    REQUIRE(frame.lobby.audience.size() == 1);
    CHECK(frame.lobby.audience[0].name == "Heckler");
    CHECK(frame.lobby.audience[0].muted);

    lobby.handle(protocol::RoomState{.room = "attic"}, {});
    lobby.describe(frame, {});
    CHECK(frame.lobby.audience.empty());
}

TEST_CASE("a question about records ends in an answer, a refusal or silence") {
    const Time start;
    const Time late = start + RecordsLookup::patience;
    RecordsLookup lookup;
    CHECK_FALSE(lookup.handle(protocol::Declined{"about something else"}, start));
    lookup.begin("race", start);
    CHECK_FALSE(lookup.handle(protocol::Records{.mode = "other"}, start));
    CHECK(lookup.view(start).problem.empty());
    CHECK(lookup.view(start).records == nullptr);

    SECTION("a refusal") {
        CHECK(lookup.handle(protocol::Declined{"too busy"}, start));
        CHECK(lookup.view(late).problem == "too busy");
    }
    SECTION("silence") {
        CHECK_FALSE(lookup.handle(protocol::Declined{"about something else"}, late));
        CHECK(lookup.view(late).problem == "the server did not answer");
    }
    CHECK(lookup.handle(protocol::Records{.mode = "race"}, late));
    CHECK(lookup.view(late).records != nullptr);
    CHECK(lookup.view(late).problem.empty());
}

} // namespace mazerace::client
