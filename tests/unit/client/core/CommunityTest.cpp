// What the screens are given of cups, commands, the message of the day and settings that change.
#include "client/core/Lobby.hpp"
#include "client/core/PendingCommand.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {
namespace {

ClientFrame frameAt(const Lobby& lobby, Time now) {
    ClientFrame frame;
    lobby.describe(frame, now);
    return frame;
}

} // namespace

TEST_CASE("new settings rename the server, and a moderator is one only until the next welcome") {
    Lobby lobby;
    lobby.handle(protocol::Welcome{.serverName = "Old", .maps = {"keep"}}, {});
    lobby.handle(protocol::ServerSettings{"New", {"cellar"}, true}, {});
    const LobbyView view = frameAt(lobby, {}).lobby;
    CHECK(view.server == "New");
    CHECK(view.maps == std::vector<std::string>{"cellar"});
    CHECK(view.moderator);

    lobby.handle(protocol::Welcome{.resumed = true}, {});
    CHECK_FALSE(frameAt(lobby, {}).lobby.moderator);
}

TEST_CASE("the message of the day outlasts the chat, and no later announcement is taken for it") {
    const Time start;
    Lobby lobby;
    lobby.handle(protocol::Welcome{}, start);
    SECTION("with one") {
        lobby.handle(protocol::ChatLine{"Ada", "hello"}, start);
        lobby.handle(protocol::ChatLine{.text = "Be kind", .motd = true}, start);
        for (std::size_t line = 0; line < Lobby::maxChatEntries; ++line) {
            lobby.handle(protocol::ChatLine{"", "news"}, start);
        }
        lobby.handle(protocol::Welcome{.resumed = true}, start + 1min);
        lobby.handle(protocol::ChatLine{"", "news"}, start + 1min);
        CHECK(frameAt(lobby, start).lobby.motd == "Be kind");
    }
    SECTION("without") {
        lobby.handle(protocol::ChatLine{"", "closing soon"}, start);
        CHECK(frameAt(lobby, start).lobby.motd.empty());
    }
}

TEST_CASE("a cup's clock runs between tables, and a server that comes back without the cup has none") {
    const Time start;
    Lobby lobby;
    lobby.handle(protocol::CupTable{.stage = CupView::Stage::SigningUp, .secondsLeft = 30}, start);
    CHECK(frameAt(lobby, start + 10s).cup.value().secondsToGo == 20.0F);
    CHECK(frameAt(lobby, start + 40s).cup.value().secondsToGo == 0.0F);
    lobby.handle(protocol::Welcome{}, start);
    CHECK_FALSE(frameAt(lobby, start).cup.has_value());
}

TEST_CASE("a cup's table says where the player may race or watch") {
    CupView cup{{.stage = CupView::Stage::CheckingIn,
                 .round = 2,
                 .isFinal = true,
                 .rows = {{.round = 2, .room = "final"}, {.round = 1, .room = "heat"}}}};
    CHECK(cup.holdsRoom("heat"));
    CHECK_FALSE(cup.holdsRoom("den"));
    SECTION("a finalist, until it starts") {
        cup.rows[0].you = true;
        CHECK(cup.roomToRace() == "final");
        CHECK(cup.roomToWatch().empty());
        cup.stage = CupView::Stage::Racing;
        CHECK(cup.roomToRace().empty());
    }
    SECTION("one who is out") {
        cup.rows[1].you = true;
        CHECK(cup.roomToRace().empty());
        CHECK(cup.roomToWatch() == "final");
    }
    SECTION("a stranger, until it ends") {
        CHECK(cup.roomToWatch() == "final");
        cup.stage = CupView::Stage::Ended;
        CHECK(cup.roomToWatch().empty());
        CHECK_FALSE(cup.holdsRoom("final"));
    }
}

TEST_CASE("a command ends in an answer, a refusal or silence") {
    const Time start;
    const Time late = start + PendingCommand::patience;
    PendingCommand command;
    CHECK_FALSE(command.handle(protocol::Declined{"about something else"}, start));
    CHECK_FALSE(command.answer(late).has_value());
    command.begin(start);
    CHECK_FALSE(command.answer(start).has_value());

    SECTION("a refusal") {
        CHECK(command.handle(protocol::Declined{"too old"}, start));
        CHECK_FALSE(command.handle(protocol::Declined{"about something else"}, start));
        CHECK(command.answer(late) == protocol::CommandAnswer{false, {"too old"}});
    }
    SECTION("silence") {
        CHECK_FALSE(command.handle(protocol::Declined{"about something else"}, late));
        CHECK(command.answer(late) == protocol::CommandAnswer{false, {"the server did not answer"}});
    }
    const protocol::CommandAnswer done{true, {"Muted."}};
    CHECK(command.handle(done, late));
    CHECK(command.answer(late) == done);
    command.begin(late);
    CHECK_FALSE(command.answer(late).has_value());
}

} // namespace mazerace::client
