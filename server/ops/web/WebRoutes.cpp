#include "server/ops/web/WebRoutes.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "common/sim/mode/Mode.hpp"
#include "server/ops/Health.hpp"
#include "server/ops/web/Api.hpp"
#include "server/ops/web/PageFiles.hpp"
#include "server/ops/web/StatusPage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace mazerace::server::web {
namespace {

constexpr int usualRows = 20;
constexpr int matchesOnPage = 12;
constexpr int leadersOnPage = 10;
constexpr int daysOnPage = 7;
constexpr int earlierDaysLeaders = 3;
constexpr int maxRows = 100;
constexpr std::int64_t maxId = std::numeric_limits<std::int64_t>::max();
constexpr auto plainType = "text/plain; charset=utf-8";

tl::unexpected<HttpResponse> badRequest(const std::string& cause) {
    return tl::make_unexpected(refusal(400, cause));
}

/// The database's own message names a path on the host, which is not for visitors.
tl::unexpected<HttpResponse> unreadable() {
    return tl::make_unexpected(refusal(503, "the database cannot be read"));
}

tl::expected<std::optional<std::string>, HttpResponse> textParameter(const HttpRequest& request,
                                                                     const std::string& name) {
    if (request.parameters.count(name) > 1) {
        return badRequest(name + " is given more than once");
    }
    const auto found = request.parameters.find(name);
    return found == request.parameters.end() ? std::nullopt : std::optional(found->second);
}

tl::expected<std::int64_t, HttpResponse> numberParameter(const HttpRequest& request, const std::string& name,
                                                         std::int64_t usual, std::int64_t most) {
    const auto given = textParameter(request, name);
    if (!given) {
        return tl::make_unexpected(given.error());
    }
    const std::string text = given->value_or(std::to_string(usual));
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < 1 || number > most) {
        return badRequest(fmt::format("{} must be a whole number from 1 to {}", name, most));
    }
    return number;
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
    : m_host(host), m_database(std::move(database)), m_metrics(host) {}

std::vector<HttpRoute> WebRoutes::routes() {
    const auto to = [this](auto answer) { return std::bind_front(answer, this); };
    std::vector<HttpRoute> routes{
        {"/", to(&WebRoutes::page)},
        {R"(/static/(\w{1,16})/([-.\w]{1,64}))", pageFile},
        {"/healthz", to(&WebRoutes::health)},
        {"/metrics", to(&WebRoutes::metrics)},
        {"/api/v1/status", to(&WebRoutes::status)},
        {"/api/v1/matches", to(&WebRoutes::matches)},
        {"/api/v1/leaderboard", to(&WebRoutes::leaderboard)},
        {"/api/v1/daily", to(&WebRoutes::daily)},
    };
    std::ranges::move(m_replays.routes(), std::back_inserter(routes));
    for (HttpRoute& route : routes) {
        route.answer = [this, answer = std::move(route.answer)](const HttpRequest& request) {
            m_database.reopenIfMoved();
            return answer(request);
        };
    }
    return routes;
}

HttpResponse WebRoutes::page(const HttpRequest& request) {
    const Answer<MatchPage> found = readMatches(request, matchesOnPage);
    const auto records = readRecords(listedModeNames(), leadersOnPage);
    if (!found || !records) {
        return found ? records.error() : found.error();
    }
    const std::int64_t now = io::unixTime();
    const auto days = readWeek(now);
    if (!days) {
        return days.error();
    }
    return {"text/html; charset=utf-8", statusPage({*m_host.status(), *records, *found, now, *days})};
}

HttpResponse WebRoutes::health(const HttpRequest& /*request*/) const {
    return isHealthy(m_host) ? HttpResponse{plainType, "ok\n"} : HttpResponse{plainType, "ticks have stopped\n", 503};
}

HttpResponse WebRoutes::metrics(const HttpRequest& /*request*/) const {
    return {Metrics::contentType, m_metrics.text()};
}

HttpResponse WebRoutes::status(const HttpRequest& /*request*/) const {
    return {jsonType, statusJson(*m_host.status())};
}

HttpResponse WebRoutes::matches(const HttpRequest& request) {
    const Answer<MatchPage> found = readMatches(request, usualRows);
    return found ? HttpResponse{jsonType, matchesJson(*found)} : found.error();
}

HttpResponse WebRoutes::leaderboard(const HttpRequest& request) const {
    const auto limit = numberParameter(request, "limit", usualRows, maxRows);
    const auto mode = textParameter(request, "mode");
    if (!limit || !mode) {
        return limit ? mode.error() : limit.error();
    }
    std::vector<std::string> modes = listedModeNames();
    if (*mode) {
        if (std::ranges::count(modes, **mode) == 0) {
            return refusal(400, fmt::format("mode must be one of: {}", fmt::join(modes, ", ")));
        }
        modes = {**mode};
    }
    const auto records = readRecords(modes, static_cast<int>(*limit));
    return records ? HttpResponse{jsonType, leaderboardJson(*records)} : records.error();
}

HttpResponse WebRoutes::daily(const HttpRequest& request) const {
    const auto limit = numberParameter(request, "limit", usualRows, maxRows);
    const auto given = textParameter(request, "date");
    if (!limit || !given) {
        return limit ? given.error() : limit.error();
    }
    const std::string date = given->value_or(dateOf(io::unixTime()));
    if (!isDate(date)) {
        return refusal(400, "date must be a day such as 2026-03-14");
    }
    const Answer<DailyBoard> board = readDay(date, static_cast<int>(*limit));
    return board ? HttpResponse{jsonType, dailyJson(*board)} : board.error();
}

WebRoutes::Answer<MatchPage> WebRoutes::readMatches(const HttpRequest& request, int usualLimit) {
    const auto limit = numberParameter(request, "limit", usualLimit, maxRows);
    const auto before = numberParameter(request, "before", maxId, maxId);
    if (!limit || !before) {
        return tl::make_unexpected(limit ? before.error() : limit.error());
    }
    const auto given = textParameter(request, "code");
    if (!given) {
        return tl::make_unexpected(given.error());
    }
    const std::string code = cleanText(given->value_or(""), protocol::maxNameCharacters);
    if (!code.empty() && !m_codes.allows(request.from, io::now())) {
        return tl::make_unexpected(refusal(429, fmt::format("over {} codes a second", m_codes.perSecond())));
    }
    auto found = m_database.results().matches(*before, static_cast<int>(*limit) + 1,
                                              code.empty() ? "" : replay::roomKeyOf(code));
    if (!found) {
        return unreadable();
    }
    const bool hasOlder = std::ssize(*found) > *limit;
    if (hasOlder) {
        found->pop_back();
    }
    for (storage::StoredMatch& match : *found) {
        const bool closed = match.room.empty() && code.empty();
        if (closed) {
            match.players.clear();
        }
        if (closed || !m_replays.fileOf(match)) {
            match.replayName.clear();
        }
    }
    return MatchPage{std::move(*found), static_cast<int>(*limit), *before != maxId, hasOlder, code};
}

WebRoutes::Answer<std::vector<protocol::Records>> WebRoutes::readRecords(const std::vector<std::string>& modes,
                                                                         int leaders) const {
    std::vector<protocol::Records> all;
    for (const std::string& mode : modes) {
        Result<protocol::Records> records = m_database.records().ofMode(mode, leaders);
        if (!records) {
            return unreadable();
        }
        all.push_back(std::move(*records));
    }
    return all;
}

WebRoutes::Answer<DailyBoard> WebRoutes::readDay(const std::string& date, int leaders) const {
    auto bests = m_database.records().dailyBests(date, leaders);
    if (!bests) {
        return unreadable();
    }
    for (storage::DailyBest& best : *bests) {
        if (!m_replays.fileOf({.replayName = best.replayName})) {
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
