// What the real programs cannot be made to show: a host that has stalled, and a private room. The rest is in
// tests/system/test_http.py.
#include "server/ops/web/WebRoutes.hpp"

#include "client/link/SocketClient.hpp"
#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "server/ops/web/Api.hpp"
#include "server/ops/web/Html.hpp"
#include "server/ops/web/HttpServer.hpp"
#include "server/ops/web/RequestLimiter.hpp"
#include "server/ops/web/StatusPage.hpp"
#include "server/ops/web/StatusPanels.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"
#include "tests/unit/server/ops/web/RawClient.hpp"

namespace mazerace::server::web {
namespace {

constexpr IpAddress loopback = ipV4(127, 0, 0, 1);

net::KeyPair newKey() {
    Random random(io::entropy());
    return net::makeKeyPair(random);
}

struct Served {
    test::ScratchFolder scratch;
    std::unique_ptr<Host> host =
        Host::listen({{loopback}, scratch.path()}, {}, newKey(), [](const LogLine&) {}).value();
    WebRoutes site{*host, storage::Database::openToRead(scratch.path()).value()};
    Router router{site.routes()};
    std::unique_ptr<HttpServer> http =
        HttpServer::listen({loopback}, {}, std::bind_front(&Router::answer, &router)).value();
    io::EventLoop loop;
    std::jthread thread;

    void run() {
        thread = std::jthread([this](const std::stop_token& stop) {
            const std::stop_callback stopHost(stop, [this] { host->stop(); });
            host->run({});
        });
    }

    std::string get(const std::string& path) const { return test::RawClient::get(http->port(), path).readAll(); }

    bool shows(const std::string& path, const std::string& text) const {
        return get(path).find(text) != std::string::npos;
    }

    bool eventually(const std::function<bool()>& condition) {
        for (const Time deadline = io::now() + 60s; io::now() < deadline; loop.runUntil(io::now() + 20ms)) {
            if (condition()) {
                return true;
            }
        }
        return false;
    }
};

} // namespace

TEST_CASE("Health fails while ticks stand still, and recovers with them") {
    Served served;
    CHECK(served.eventually([&] { return served.get("/healthz").starts_with("HTTP/1.1 503"); }));
    CHECK(served.get("/metrics").starts_with("HTTP/1.1 200"));
    served.run();
    CHECK(served.eventually([&] { return served.get("/healthz").starts_with("HTTP/1.1 200"); }));
}

TEST_CASE(
    "A private room is counted, but its code and names are nowhere, and its match is only for those with the code") {
    Served served;
    served.run();
    const client::ClientOptions options{.destination = {.addresses = {Address{loopback, served.host->port()}}},
                                        .hello = {.name = "Hermit", .browse = true}};
    const auto guest = client::SocketClient::open(served.loop, options, newKey(), {}).value();
    client::Client& player = guest->client();
    const auto playUntil = [&](const std::function<bool()>& condition) {
        return served.eventually([&] {
            guest->update([](auto&&...) { return Input{}; });
            return condition();
        });
    };
    REQUIRE(playUntil([&] { return player.status() == client::ConnectionStatus::Browsing; }));
    player.request(protocol::CreateRoom{.isPrivate = true});
    REQUIRE(playUntil([&] { return player.room().isPrivate; }));
    const std::string code = player.room().room;
    REQUIRE_FALSE(code.empty());
    const auto checkItIsSecret = [&] {
        for (const char* path : {"/", "/metrics", "/api/v1/status", "/api/v1/matches", "/api/v1/leaderboard"}) {
            CAPTURE(path, code);
            CHECK(served.get(path).starts_with("HTTP/1.1 200"));
            CHECK_FALSE(served.shows(path, code));
            CHECK_FALSE(served.shows(path, "Hermit"));
        }
    };

    player.setReady(true);
    REQUIRE(playUntil([&] { return served.shows("/api/v1/status", R"("state":"running")"); }));
    CHECK(served.shows("/api/v1/status", R"("name":null,"private":true)"));
    CHECK(served.shows("/", "A private room"));
    checkItIsSecret();

    served.thread = {};
    REQUIRE(served.eventually([&] { return served.shows("/api/v1/matches", R"("room":null)"); }));
    checkItIsSecret();
    CHECK(served.shows("/api/v1/matches", R"("replay":null)"));
    for (const std::string file :
         {"/api/v1/matches/1/replay", "/api/v1/matches/1/floors/1/routes.png", "/viewer/matches/1/outline",
          "/viewer/matches/1/clips/0", "/viewer/matches/1/ground/0/0/1/0/0.png", "/viewer/matches/1/replay"}) {
        CHECK(served.get(file).starts_with("HTTP/1.1 403"));
        CHECK(served.get(file + "?code=AAAAAAAA%FF").starts_with("HTTP/1.1 403"));
    }
    CHECK(served.get("/matches/1").starts_with("HTTP/1.1 403"));
    CHECK_FALSE(served.shows("/matches/1?code=AAAAAAAA", "Hermit"));
    CHECK(served.shows("/matches/1?code=" + code, "Hermit"));
    CHECK_FALSE(served.shows("/api/v1/matches?code=AAAAAAAA", "Hermit"));
    CHECK(served.shows("/api/v1/matches/1", R"("players":[])"));
    CHECK(served.get("/api/v1/matches/1?code=AAAAAAAA").starts_with("HTTP/1.1 404"));
    CHECK(served.shows("/api/v1/matches/1?code=" + code, "Hermit"));
    CHECK(served.shows("/?code=" + code, "Hermit"));
    CHECK(served.shows("/api/v1/matches?code=" + code, "matches/1/replay?code=" + code));
    CHECK(served.get("/api/v1/matches/1/replay?code=" + foldCase(code)).starts_with("HTTP/1.1 200"));
    CHECK(served.eventually([&] { return served.shows("/api/v1/matches?code=AAAAAAAA", "codes a second"); }));

    const auto restarted =
        Host::listen({{loopback}, served.scratch.path()}, {}, newKey(), [](const LogLine&) {}).value();
    const std::jthread thread([&](const std::stop_token& stop) {
        const std::stop_callback stopHost(stop, [&] { restarted->stop(); });
        restarted->run({});
    });
    const auto late = client::SocketClient::open(served.loop,
                                                 {.destination = {.addresses = {Address{loopback, restarted->port()}}},
                                                  .hello = {.name = "Late", .room = code}},
                                                 newKey(), {})
                          .value();
    REQUIRE(served.eventually([&] {
        late->update([](auto&&...) { return Input{}; });
        return late->client().status() == client::ConnectionStatus::Lobby;
    }));
    CHECK(late->client().room().isPrivate);
}

TEST_CASE("Past the rate, all is refused but health and metrics") {
    Served served;
    const auto refusals = [&](const std::string& path) {
        int count = 0;
        for (int n = 0; n < RequestLimiter::usualPerSecond; ++n) {
            count += served.router.answer({.path = path, .from = loopback}).status == 429 ? 1 : 0;
        }
        return count;
    };
    REQUIRE(served.eventually([&] { return refusals("/api/v1/status") > 0; }));
    CHECK(refusals("/healthz") == 0);
    CHECK(refusals("/metrics") == 0);
}

TEST_CASE("Text stays text in markup, however it is nested") {
    const Html inner("<i title='{0}'>{0}</i>", std::string("<a href=\"x\">&'{}"));
    const std::string escaped = "&#60;a href=&#34;x&#34;&#62;&#38;&#39;{}";
    CHECK(Html("<p>{} {}</p>", inner, 7).text() == "<p><i title='" + escaped + "'>" + escaped + "</i> 7</p>");
}

TEST_CASE("A record shows its holder as text, and its time in seconds") {
    const protocol::Records records{.mode = "race", .bests = {{{"fastest floor 1", Feat::Unit::Ticks, 750}, "<b>"}}};
    CHECK(
        leaderboardJson({{records}}) ==
        R"({"season":null,"modes":[{"mode":"race","ratings":[],"records":[{"name":"fastest floor 1","holder":"<b>","bot":false,)"
        R"("value":12.5,"unit":"seconds"}],"earlier_records":[],"high_scores":[]}]})"
        "\n");
    const std::string card = recordsCard(records).text();
    CHECK(card.find("<bdi>&#60;b&#62;</bdi>") != std::string::npos);
    CHECK(card.find("12.50 s") != std::string::npos);
}

TEST_CASE("A record of earlier rules stays on show, and says which") {
    const protocol::Records records{.mode = "race",
                                    .earlierBests = {{{"deepest floor", Feat::Unit::Floors, 9}, "Ada", false, {}, 1}}};
    CHECK(test::contains(leaderboardJson({{records}}),
                         R"("records":[],"earlier_records":[{"name":"deepest floor",)"
                         R"("holder":"Ada","bot":false,"value":9,"unit":"floors","rules_version":1}])"));
    CHECK(test::contains(statusPage({{}, {.modes = {{records}}}, {}, 0}).body, ">rules 1<"));
}

TEST_CASE("A daily time shows its racer as text, and links its ghost only while that is there") {
    const DailyBoard board{"1970-01-01",
                           {{{1, "<b>", false, false, 5007}, 7, 60, "kept"}, {{2, "Ash", true, false, 6000}, 8}}};
    CHECK(dailyJson(board) ==
          R"({"date":"1970-01-01","seed":"daily-1970-01-01","times":[)"
          R"({"rank":1,"name":"<b>","bot":false,"seconds":83.45,"ended_at":"1970-01-01T00:01:00Z","match":7,)"
          R"("replay":"matches/7/replay"},{"rank":2,"name":"Ash","bot":true,"seconds":100.0,)"
          R"("ended_at":"1970-01-01T00:00:00Z","match":8,"replay":null}]})"
          "\n");
    const std::string card = dailyCard(board, 0).text();
    CHECK(test::contains(card, "1:23.45"));
    CHECK(test::contains(card, "api/v1/matches/7/replay"));
    CHECK_FALSE(test::contains(card, "matches/8"));
    CHECK_FALSE(test::contains(card, "<b>"));
}

TEST_CASE("High scores are ranked and dated, and show their racers as text") {
    const protocol::Records records{
        .mode = "any",
        .highScores = {{"fastest", Feat::Unit::Ticks, {{"<b>", false, false, 750, 60}, {"Ash", true, false, 90, 0}}},
                       {"richest"}}};
    CHECK(
        leaderboardJson({{records}}) ==
        R"({"season":null,"modes":[{"mode":"any","ratings":[],"records":[],"earlier_records":[],"high_scores":[{"name":"fastest","scores":[)"
        R"({"rank":1,"name":"<b>","bot":false,"ended_at":"1970-01-01T00:01:00Z","value":12.5,"unit":"seconds"},)"
        R"({"rank":2,"name":"Ash","bot":true,"ended_at":"1970-01-01T00:00:00Z","value":1.5,"unit":"seconds"}]},)"
        R"({"name":"richest","scores":[]}]}]})"
        "\n");
    const std::string page = statusPage({{}, {.modes = {{records}}}, {}, 360}).body;
    for (const char* shown : {"Any: fastest", "<bdi>&#60;b&#62;</bdi>", "12.50 s", "5 min ago", "Any: richest"}) {
        CAPTURE(shown);
        CHECK(test::contains(page, shown));
    }
}

TEST_CASE("The page leaves out the modes in which nothing has been won") {
    const protocol::Records won{.mode = "race", .bests = {{{"fastest floor 1", Feat::Unit::Ticks, 750}, "Ada"}}};
    const protocol::Records blank{.mode = "haunt", .highScores = {{"high score"}}};
    const std::string page = statusPage({{}, {.modes = {{won}, {blank}}}, {}, 0}).body;
    CHECK(test::contains(page, "Race records"));
    CHECK_FALSE(test::contains(page, "Haunt"));
    CHECK(test::contains(statusPage({{}, {.modes = {{blank}}}, {}, 0}).body, "Finish a match"));
}

TEST_CASE("A cup, a season's name and the host's message are text on the page") {
    community::Cup cup;
    cup.rules.name = "<i>cup";
    cup.note = "<i>note";
    cup.entrants = {{"a", "<i>Ada"}, {"b", "Ben"}};
    community::drawRound(cup);
    const std::string page =
        statusPage({{.motd = "<i>motd", .hasAllowList = true}, {.archived = {{1, "<i>&"}}}, {}, 0, {}, &cup}).body;
    CHECK_FALSE(test::contains(page, "<i>"));
    for (const char* shown :
         {"i&#62;cup", "i&#62;note", "i&#62;Ada", "i&#62;motd", "?season=%3Ci%3E%26", "invited players"}) {
        CAPTURE(shown);
        CHECK(test::contains(page, shown));
    }
}

TEST_CASE("Times are written as RFC 3339 has them") {
    CHECK(timestampOf(0) == "1970-01-01T00:00:00Z");
    CHECK(timestampOf(1'709'251'199) == "2024-02-29T23:59:59Z");
}

TEST_CASE("A network that asks too often is refused alone, and only for a while") {
    RequestLimiter throttle;
    const auto allowed = [&](const IpAddress& ip, Time now) {
        int count = 0;
        while (count < 2 * RequestLimiter::usualBurst && throttle.allows(ip, now)) {
            ++count;
        }
        return count;
    };
    CHECK(allowed(loopback, Time()) == RequestLimiter::usualBurst);
    CHECK(allowed(ipV4(127, 0, 0, 2), Time()) == RequestLimiter::usualBurst);
    CHECK(allowed(loopback, Time(1s)) == RequestLimiter::usualPerSecond);

    for (std::size_t n = 0; n < RequestLimiter::maxNetworks; ++n) {
        throttle.allows(ipV4(127, 1, static_cast<std::uint8_t>(n / 256), static_cast<std::uint8_t>(n)), Time(1s));
    }
    CHECK(allowed(ipV4(127, 2, 0, 1), Time(1s)) > 0);
    CHECK_FALSE(throttle.allows(ipV4(127, 2, 0, 2), Time(1s)));
    CHECK(allowed(ipV4(127, 2, 0, 2), Time(2s)) == RequestLimiter::usualBurst);
}

} // namespace mazerace::server::web
