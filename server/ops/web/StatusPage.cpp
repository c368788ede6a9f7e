#include "server/ops/web/StatusPage.hpp"

#include "common/base/Version.hpp"
#include "common/invite/Invite.hpp"
#include "server/ops/web/PageFiles.hpp"
#include "server/ops/web/PageFrame.hpp"
#include "server/ops/web/StatusPanels.hpp"

namespace mazerace::server::web {
namespace {

constexpr std::size_t roomsOnPage = 24;

/// page.js refreshes each element that has data-live.
constexpr Markup pageMarkup = R"(<body>
<header class="banner">
<a class="logo" href="./"><img src="{1}" alt="Mazerace" width="402" height="66"></a>
<div id="summary" data-live><h1><bdi>{0}</bdi></h1>{2}</div>
<p id="notice" role="status"></p>
</header>
<main>{3}</main>
<footer class="colophon">
<span>Mazerace {4}</span>
<nav aria-label="As JSON"><a href="api/v1/status">Status</a> <a href="api/v1/leaderboard">Leaderboard</a>
<a href="api/v1/matches">Matches</a> <a href="api/v1/daily">Daily maze</a> <a href="api/v1/cups">Cups</a>
<a href="api/v1/seasons">Seasons</a></nav>
<button id="pause" type="button" hidden>Pause updates</button>
</footer>
</body>)";

Html figure(std::int64_t count, const char* one, const char* many) {
    return Html("<li><b>{}</b> {}</li>", count, count == 1 ? one : many);
}

const char* whoMayJoin(const ServerStatus& status) {
    if (status.hasAllowList) {
        return status.needsPassword ? "invited players with the password" : "invited players only";
    }
    return status.needsPassword ? "those with the password" : "all";
}

Html summaryOf(const ServerStatus& status) {
    const Html door = status.draining ? Html(R"(<p class="door closing">Closing once the running matches end</p>)")
                                      : Html(R"(<p class="door">Open to {}</p>)", whoMayJoin(status));
    const Html motd = status.motd.empty() ? Html() : Html(R"(<p class="motd" dir="auto">{}</p>)", status.motd);
    return Html(R"({}{}<ul class="figures">{}{}{}{}</ul>)", door, motd, figure(status.players, "player", "players"),
                figure(status.spectators, "spectator", "spectators"), figure(std::ssize(status.rooms), "room", "rooms"),
                figure(std::ranges::count_if(status.rooms, &ServerStatus::Room::matchRunning), "match running",
                       "matches running"));
}

Html section(const char* id, const char* title, const Html& body) {
    return Html("\n<section id=\"{}\" data-live><h2>{}</h2>{}</section>", id, title, body);
}

Html emptyState(const char* headline, const char* advice) {
    return Html(R"(<div class="card empty"><p><b>{}</b></p><p>{}</p></div>)", headline, advice);
}

Html invitationOf(const ServerStatus& status) {
    const Html game =
        status.downloadUrl.empty()
            ? Html("<p>Ask the host for Mazerace {}, or a later one.</p>", version())
            : Html(R"(<p>It runs on Windows and Linux.</p><a id="download" class="button" href="{}">Get the game</a>)",
                   status.downloadUrl);
    const Result<Invite> invite = parseInvite(status.invite);
    const Html join =
        invite
            ? Html(R"(<p>The button opens the game. Or type <code id="address">{}</code> on its <b>Join</b> page.</p>)"
                   R"(<a id="invite" class="button" href="{}">Join</a>)",
                   io::toString(invite->addresses.front()), status.invite)
            : Html("<p>Ask the host for this server’s address.</p>");
    return Html(R"(<div class="pair"><article class="card step"><h3>1. Get Mazerace</h3>{}</article>)"
                R"(<article class="card step lit"><h3>2. Join this server</h3>{}</article></div>)",
                game, join);
}

Html roomsOf(const ServerStatus& status) {
    if (status.rooms.empty()) {
        return emptyState("The halls are dark.", "Join from the game, and a room opens for you.");
    }
    std::vector<const ServerStatus::Room*> rooms;
    rooms.reserve(status.rooms.size());
    for (const ServerStatus::Room& room : status.rooms) {
        rooms.push_back(&room);
    }
    std::ranges::stable_sort(rooms, {}, [](const auto* room) { return std::pair(room->name.empty(), -room->players); });
    Html cards;
    for (const ServerStatus::Room* room : std::span(rooms).first(std::min(rooms.size(), roomsOnPage))) {
        cards += roomCard(*room, status.browsersMayWatch);
    }
    const Html rest(R"(<p class="note">and {} more</p>)", std::ssize(rooms) - std::int64_t{roomsOnPage});
    return Html(R"(<div class="cards">{}</div>{})", cards, rooms.size() > roomsOnPage ? rest : Html());
}

bool isBlank(const storage::Leaderboard& board) {
    const protocol::Records& records = board.records;
    return records.ratings.empty() && records.bests.empty() && records.earlierBests.empty() &&
           std::ranges::all_of(records.highScores, [](const auto& table) { return table.scores.empty(); });
}

Html seasonLinks(const SeasonBoards& shown) {
    const auto link = [&](std::int64_t id, const std::string& name) {
        return Html(R"(<a id="season-{}" href="./{}" aria-current="{}"><bdi>{}</bdi></a>)", id,
                    name.empty() ? "#leaderboards" : "?season=" + percentEncoded(name),
                    name == shown.season ? "page" : "false", name.empty() ? "This season" : name);
    };
    Html links = link(0, "");
    for (const storage::Season& season : shown.archived) {
        links += link(season.id, season.name);
    }
    return shown.archived.empty() ? Html() : Html(R"(<nav class="seasons" aria-label="Seasons">{}</nav>)", links);
}

Html leaderboardsOf(const SeasonBoards& shown, std::int64_t now) {
    const bool over = !shown.season.empty();
    Html boards = seasonLinks(shown);
    if (std::ranges::all_of(shown.modes, isBlank)) {
        boards += !over ? emptyState("Every record is there for the taking.", "Finish a match to put your name here.")
                        : emptyState("Nothing was won that season.", "It ended with no rating and no record.");
    }
    for (const storage::Leaderboard& board : shown.modes) {
        if (isBlank(board)) {
            continue;
        }
        const protocol::Records& records = board.records;
        boards += Html(R"(<div class="pair">{}{}</div>)", ratingsCard(records, over), recordsCard(records, over));
        Html tables;
        for (const protocol::Records::HighScores& table : records.highScores) {
            tables += highScoresCard(records.mode, table, now, over);
        }
        boards += records.highScores.empty() ? Html() : Html(R"(<div class="pair">{}</div>)", tables);
    }
    return boards;
}

Html dailyMazeOf(const std::vector<DailyBoard>& days, std::int64_t now) {
    Html cards;
    for (const DailyBoard& board : days) {
        cards += dailyCard(board, now);
    }
    return Html(
        R"(<p class="lead">Join this server and choose <b>Daily maze</b>. To race a ghost, copy it to the folder )"
        R"(that the game’s <b>Replays</b> page names.</p><div class="cards days">{}</div>)",
        cards);
}

Html matchesOf(const MatchPage& page, std::int64_t now) {
    Html cards;
    for (const storage::StoredMatch& match : page.matches) {
        cards += matchCard(match, page, now);
    }
    Html body(R"(<div class="cards">{}</div>)", cards);
    if (page.matches.empty() && !page.code.empty()) {
        body = emptyState("Nothing is kept under that code.", "A match appears here once it has ended.");
    } else if (page.matches.empty() && page.isFiltered()) {
        body = emptyState("No such match has ended.", "Nothing fits the filters in this page’s address.");
    } else if (page.matches.empty()) {
        body = page.filter.before ? emptyState("Nothing is older.", "The chronicle starts after this.")
                                  : emptyState("No match has ended yet.", "The first to end is written here.");
    }
    Html links;
    if (page.filter.before || page.isFiltered()) {
        links += Html(R"(<a id="newest" href="./#matches">Newest matches</a>)");
    }
    if (page.hasMore) {
        links += Html(R"(<a id="older" rel="next" href="{}">{} matches</a>)", page.nextQuery(),
                      page.filter.after ? "Newer" : "Older");
    }
    if (!links.text().empty()) {
        body += Html(R"(<nav class="pages" aria-label="Pages of matches">{}</nav>)", links);
    }
    return body;
}

} // namespace

HttpResponse statusPage(const PageContent& content) {
    const MatchPage& matches = content.matches;
    const Html leaderboards = section("leaderboards", "Leaderboards", leaderboardsOf(content.boards, content.now));
    Html sections;
    if (!content.boards.season.empty()) {
        sections = leaderboards;
    } else if (matches.filter.before || matches.isFiltered()) {
        sections =
            section("matches", matches.isFiltered() ? "Matches" : "Older matches", matchesOf(matches, content.now));
    } else {
        sections += section("join", "Play here", invitationOf(content.status));
        sections += section("rooms", "Live rooms", roomsOf(content.status));
        // It is there even with no cup, since page.js only fills the parts that it has.
        sections += content.cup != nullptr ? section("cup", "Cup", cupCards(*content.cup))
                                           : Html(R"(<section id="cup" data-live></section>)");
        sections += section("daily", "Daily maze", dailyMazeOf(content.days, content.now));
        sections += leaderboards;
        sections += section("matches", "Recent matches", matchesOf(matches, content.now));
    }
    const ServerStatus& status = content.status;
    return pageOf(
        {.title = status.name,
         .description = status.motd.empty() ? "A maze race in the dark. Join in, or watch." : status.motd,
         .head = Html(R"(<script type="module" src="{}"></script>
<noscript><meta http-equiv="refresh" content="30"></noscript>)",
                      urlOfPageFile("page.js")),
         .body = Html(pageMarkup, status.name, urlOfPageFile("logo.svg"), summaryOf(status), sections, version())});
}

} // namespace mazerace::server::web
