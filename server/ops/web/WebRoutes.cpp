#include "server/ops/web/WebRoutes.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "common/sim/mode/Mode.hpp"
#include "server/ops/Health.hpp"
#include "server/ops/web/Api.hpp"
#include "server/ops/web/PageFiles.hpp"
#include "server/ops/web/PageFrame.hpp"
#include "server/ops/web/StatusPage.hpp"
#include "server/ops/web/viewer/ViewerPages.hpp"

#include <fmt/core.h>

namespace mazerace::server::web {
namespace {

constexpr int usualRows = 20;
constexpr int matchesOnPage = 12;
constexpr int leadersOnPage = 10;
constexpr int daysOnPage = 7;
constexpr int earlierDaysLeaders = 3;
constexpr int maxRows = 100;
constexpr int maxCups = 20; ///< In one answer, since each has its whole table.
constexpr auto plainType = "text/plain; charset=utf-8";

/// The database's own message names a path on the host, which is not for visitors.
tl::unexpected<HttpResponse> unreadable() {
    return tl::make_unexpected(refusal(503, "the database cannot be read"));
}

/// As dateOf() writes one.
bool isDate(std::string_view text) {
    const auto fits = [](char letter, char wanted) {
        return wanted == '-' ? letter == '-' : letter >= '0' && letter <= '9';
    };
    if (!std::ranges::equal(text, std::string_view("YYYY-MM-DD"), fits)) {
        return false;
    }
    const auto part = [&](std::size_t first, std::size_t length) {
        return std::stoi(std::string(text.substr(first, length)));
    };
    return (std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2)).ok();
}

HttpResponse pageFile(const HttpRequest& request) {
    const std::optional<PageFile> file = findPageFile(request.captures.at(1));
    if (!file) {
        return refusal(404, "there is no such file");
    }
    HttpResponse response{std::string(file->type), std::string(file->content)};
    if (request.captures.at(0) == pageFilesEdition()) {
        response.caching = "max-age=31536000, immutable";
    }
    return response;
}

} // namespace

WebRoutes::WebRoutes(Host& host, storage::Database database)
    : m_host(host),
      m_database(std::move(database)),
      m_metrics(host),
      m_art(io::shareFolder() / "mazerace-server" / "art"),
      m_live(host, m_art, m_gate) {}

std::vector<HttpRoute> WebRoutes::routes() {
    const auto to = [this](auto answer) { return std::bind_front(answer, this); };
    std::vector<HttpRoute> results{
        {"/", to(&WebRoutes::page)},
        {"/api/v1/matches", to(&WebRoutes::matches), {"limit", "before", "after", "room", "mode", "player", "code"}},
        {R"(/api/v1/matches/(\d{1,18}))", to(&WebRoutes::match), {"code"}},
        {"/api/v1/leaderboard", to(&WebRoutes::leaderboard), {"limit", "mode", "season"}},
        {"/api/v1/seasons", to(&WebRoutes::seasons)},
        {"/api/v1/cups", to(&WebRoutes::cups), {"limit", "before"}},
        {R"(/api/v1/cups/(\d{1,18}))", to(&WebRoutes::cup)},
        {"/api/v1/daily", to(&WebRoutes::daily), {"limit", "date"}},
    };
    // A match has the same relative URLs on its own route as in the list, and from there they lead one level down.
    std::ranges::move(m_replays.routes("/api/v1/matches(?:/matches)?"), std::back_inserter(results));
    std::vector<HttpRoute> replays = m_replayViewer.routes();
    replays.push_back({R"(/matches/(\d{1,18}))", to(&WebRoutes::matchPage)});
    std::ranges::move(m_replays.routes("/viewer/matches"), std::back_inserter(replays));
    for (std::vector<HttpRoute>* slow : {&results, &replays}) {
        std::ranges::for_each(*slow, to(&WebRoutes::leaveForLater));
    }
    results.push_back({"/api/v1/status", to(&WebRoutes::status)});

    std::vector<HttpRoute> routes{
        {.pattern = R"(/static/(\w{1,16})/([-.\w]{1,64}))", .answer = pageFile, .forCrowds = true},
        {"/healthz", to(&WebRoutes::health)},
        {"/metrics", to(&WebRoutes::metrics)}};
    const auto add = [&](std::vector<HttpRoute> more, PasswordGate::Scope scope) {
        for (HttpRoute& route : more) {
            m_gate.guard(route, scope);
            routes.push_back(std::move(route));
        }
    };
    add(m_live.routes(), PasswordGate::Scope::Always);
    add(std::move(replays), PasswordGate::Scope::Always);
    add(std::move(results), PasswordGate::Scope::OncePublic);
    return routes;
}

void WebRoutes::leaveForLater(HttpRoute& route) {
    route.answer = [this, answer = std::move(route.answer)](const HttpRequest& request) {
        HttpResponse response = tryAgain(503, "the answer is not ready in time");
        response.later = [this, answer, request] {
            m_database.reopenIfMoved();
            return answer(request);
        };
        return response;
    };
}

HttpResponse WebRoutes::page(const HttpRequest& request) {
    const Answer<MatchPage> found = readMatches(request, matchesOnPage);
    const auto records = readRecords(request, listedModeNames(), leadersOnPage);
    if (!found || !records) {
        return found ? records.error() : found.error();
    }
    const std::int64_t now = io::unixTime();
    const auto days = readWeek(now);
    const auto newestCup = m_database.cups().newestOwn();
    if (!days || !newestCup) {
        return unreadable().value();
    }
    const std::optional<community::Cup>& cup = *newestCup;
    HttpResponse response = statusPage({*m_host.status(), *records, *found, now, *days, cup ? &*cup : nullptr});
    if (!request.secret.empty()) { // With no Path, a browser sends it only under this page's folder.
        response.headers.emplace(
            "Set-Cookie", fmt::format("{}={}; HttpOnly; SameSite=Lax", PasswordGate::cookieName, request.secret));
    }
    return response;
}

HttpResponse WebRoutes::matchPage(const HttpRequest& request) {
    const HttpRequest byCode{.parameters = {{"code", request.parameter("code")}}, .from = request.from};
    const Answer<MatchPage> found = readMatches(byCode, 1, std::stoll(request.captures.at(0)));
    if (!found) {
        return found.error();
    }
    if (found->matches.empty()) {
        return refusalFor(
            request, 404,
            fmt::format("there is no ended match with this number{}", found->code.empty() ? "" : " and code"));
    }
    const storage::StoredMatch& match = found->matches.front();
    if (match.room.empty() && found->code.empty()) {
        return refusalFor(request, 403, "this match was in a private room, so ask one of its racers for the link");
    }
    return replayPage(request, *m_host.status(), match, found->code);
}

HttpResponse WebRoutes::health(const HttpRequest& /*request*/) const {
    return isHealthy(m_host) ? HttpResponse{plainType, "ok\n"} : HttpResponse{plainType, "ticks have stopped\n", 503};
}

HttpResponse WebRoutes::metrics(const HttpRequest& /*request*/) const {
    return {Metrics::contentType, m_metrics.text(m_live.viewerCount())};
}

HttpResponse WebRoutes::status(const HttpRequest& /*request*/) const {
    return {jsonType, statusJson(*m_host.status())};
}

HttpResponse WebRoutes::matches(const HttpRequest& request) {
    const Answer<MatchPage> found = readMatches(request, usualRows);
    return found ? HttpResponse{jsonType, matchesJson(*found)} : found.error();
}

HttpResponse WebRoutes::match(const HttpRequest& request) {
    const Answer<MatchPage> found = readMatches(request, 1, std::stoll(request.captures.at(0)));
    if (!found) {
        return found.error();
    }
    if (found->matches.empty()) {
        return refusal(404,
                       fmt::format("there is no ended match with this id{}", found->code.empty() ? "" : " and code"));
    }
    return {jsonType, oneMatchJson(found->matches.front(), *found)};
}

HttpResponse WebRoutes::leaderboard(const HttpRequest& request) const {
    Parameters given(request);
    const auto limit = static_cast<int>(given.number("limit", 1, maxRows).value_or(usualRows));
    const std::optional<std::string> mode = given.choice("mode", listedModeNames());
    if (const auto& fault = given.fault()) {
        return *fault;
    }
    const auto boards = readRecords(request, mode ? std::vector{*mode} : listedModeNames(), limit);
    return boards ? HttpResponse{jsonType, leaderboardJson(boards->modes, boards->season)} : boards.error();
}

HttpResponse WebRoutes::seasons(const HttpRequest& /*request*/) const {
    const auto archived = m_database.seasons().all();
    return archived ? HttpResponse{jsonType, seasonsJson(*archived)} : unreadable().value();
}

HttpResponse WebRoutes::cups(const HttpRequest& request) const {
    Parameters given(request);
    const auto limit = static_cast<int>(given.number("limit", 1, maxCups).value_or(maxCups));
    const std::optional<std::int64_t> before = given.number("before", 1);
    if (const auto& fault = given.fault()) {
        return *fault;
    }
    const auto found = m_database.cups().listForPublic(before, limit + 1);
    return found ? HttpResponse{jsonType, cupsJson(*found, static_cast<std::size_t>(limit))} : unreadable().value();
}

HttpResponse WebRoutes::cup(const HttpRequest& request) const {
    const std::int64_t id = std::stoll(request.captures.at(0));
    const auto found = m_database.cups().listForPublic(id + 1, 1);
    if (!found) {
        return unreadable().value();
    }
    return found->empty() || found->front().cup.id != id ? refusal(404, "there is no cup with this id")
                                                         : HttpResponse{jsonType, oneCupJson(found->front())};
}

HttpResponse WebRoutes::daily(const HttpRequest& request) const {
    Parameters given(request);
    const auto limit = static_cast<int>(given.number("limit", 1, maxRows).value_or(usualRows));
    const std::string date = given.raw("date").value_or(dateOf(io::unixTime()));
    given.require(isDate(date), "date must be a day such as 2026-03-14");
    if (const auto& fault = given.fault()) {
        return *fault;
    }
    const Answer<DailyBoard> board = readDay(date, limit);
    return board ? HttpResponse{jsonType, dailyJson(*board)} : board.error();
}

WebRoutes::Answer<MatchPage> WebRoutes::readMatches(const HttpRequest& request, int usualLimit,
                                                    std::optional<storage::StoredId> id) {
    Parameters given(request);
    const auto limit = static_cast<int>(given.number("limit", 1, maxRows).value_or(usualLimit));
    const std::string code = cleanText(given.raw("code").value_or(""), protocol::maxNameCharacters);
    const std::optional<std::string> player = given.raw("player");
    const Bytes playerBytes = fromHex(player.value_or("")).value_or(Bytes{});
    given.require(!player || playerBytes.size() == storage::playerIdBytes,
                  fmt::format("player must be a player_id, which is {} hex digits", 2 * storage::playerIdBytes));
    const storage::MatchFilter filter{.before = id ? *id + 1 : given.number("before", 1),
                                      .after = id ? *id - 1 : given.number("after", 0),
                                      .roomKey = code.empty() ? "" : replay::roomKeyOf(code),
                                      .room = given.text("room", maxRoomCharacters).value_or(""),
                                      .mode = given.choice("mode", listedModeNames()).value_or(""),
                                      .playerId = toHex(playerBytes)};
    if (const auto& fault = given.fault()) {
        return tl::make_unexpected(*fault);
    }
    if (!code.empty() && !m_codes.allows(request.from, io::now())) {
        return tl::make_unexpected(refusal(429, fmt::format("over {} codes a second", m_codes.perSecond())));
    }
    auto found = m_database.results().find(filter, limit + 1);
    if (!found) {
        return unreadable();
    }
    const bool hasMore = std::ssize(*found) > limit;
    if (hasMore) {
        found->pop_back();
    }
    if (filter.after) {
        std::ranges::reverse(*found);
    }
    for (storage::StoredMatch& match : *found) {
        const bool closed = match.room.empty() && code.empty();
        if (closed) {
            match.players.clear();
        }
        if (closed || !m_database.replays().has(match.replayName).value_or(false)) {
            match.replayName.clear();
        }
    }
    return MatchPage{std::move(*found), limit, filter, hasMore, code};
}

WebRoutes::Answer<SeasonBoards> WebRoutes::readRecords(const HttpRequest& request,
                                                       const std::vector<std::string>& modes, int leaders) const {
    Parameters given(request);
    const std::optional<std::string> name = given.text("season", storage::SeasonStore::maxNameCharacters);
    if (const auto& fault = given.fault()) {
        return tl::make_unexpected(*fault);
    }
    const auto archived = m_database.seasons().all();
    if (!archived) {
        return unreadable();
    }
    const storage::Season* season = name ? storage::findSeason(*archived, *name) : nullptr;
    if (name && season == nullptr) {
        return tl::make_unexpected(refusal(404, "there is no archived season of that name"));
    }
    SeasonBoards boards{{}, season != nullptr ? season->name : "", *archived};
    for (const std::string& mode : modes) {
        Result<storage::Leaderboard> board = m_database.records().leaderboard(
            mode, leaders, season != nullptr ? std::optional(season->id) : std::nullopt);
        if (!board) {
            return unreadable();
        }
        boards.modes.push_back(std::move(*board));
    }
    return boards;
}

WebRoutes::Answer<DailyBoard> WebRoutes::readDay(const std::string& date, int leaders) const {
    auto bests = m_database.records().dailyBests(date, leaders);
    if (!bests) {
        return unreadable();
    }
    for (storage::DailyBest& best : *bests) {
        if (!m_database.replays().has(best.replayName).value_or(false)) {
            best.replayName.clear();
        }
    }
    return DailyBoard{date, std::move(*bests)};
}

/// Today, and the days before it on which a time was set.
WebRoutes::Answer<std::vector<DailyBoard>> WebRoutes::readWeek(std::int64_t now) const {
    std::vector<DailyBoard> days;
    for (int ago = 0; ago < daysOnPage; ++ago) {
        Answer<DailyBoard> board =
            readDay(dateOf(now - ago * secondsPerDay), ago == 0 ? leadersOnPage : earlierDaysLeaders);
        if (!board) {
            return tl::make_unexpected(board.error());
        }
        if (ago == 0 || !board->bests.empty()) {
            days.push_back(std::move(*board));
        }
    }
    return days;
}

} // namespace mazerace::server::web
