// Every route: what it reads from the request, where its answer comes from, and who may have it.
#pragma once

#include "server/ops/web/DailyBoard.hpp"
#include "server/ops/web/MatchPage.hpp"
#include "server/ops/web/Metrics.hpp"
#include "server/ops/web/ReplayDownloads.hpp"
#include "server/ops/web/SeasonBoards.hpp"
#include "server/ops/web/viewer/LiveRoutes.hpp"
#include "server/ops/web/viewer/ReplayViewer.hpp"

namespace mazerace::server::web {

class WebRoutes {
public:
    WebRoutes(Host& host, storage::Database database);

    /// They refer to this site. Those that need the database leave their answers for `later`.
    std::vector<HttpRoute> routes();

private:
    /// A value, or the refusal to send in its place.
    template <typename T>
    using Answer = tl::expected<T, HttpResponse>;

    HttpResponse page(const HttpRequest& request);
    HttpResponse matchPage(const HttpRequest& request);
    HttpResponse health(const HttpRequest& request) const;
    HttpResponse metrics(const HttpRequest& request) const;
    HttpResponse status(const HttpRequest& request) const;
    HttpResponse matches(const HttpRequest& request);
    HttpResponse match(const HttpRequest& request);
    HttpResponse leaderboard(const HttpRequest& request) const;
    HttpResponse seasons(const HttpRequest& request) const;
    HttpResponse cups(const HttpRequest& request) const;
    HttpResponse cup(const HttpRequest& request) const;
    HttpResponse daily(const HttpRequest& request) const;

    void leaveForLater(HttpRoute& route);

    /// With an id, only that match, if the request's filters let it through.
    Answer<MatchPage> readMatches(const HttpRequest& request, int usualLimit, std::optional<storage::StoredId> id = {});
    /// Of the season that the request names, or else of the current one.
    Answer<SeasonBoards> readRecords(const HttpRequest& request, const std::vector<std::string>& modes,
                                     int leaders) const;
    Answer<DailyBoard> readDay(const std::string& date, int leaders) const;
    Answer<std::vector<DailyBoard>> readWeek(std::int64_t now) const;

    const Host& m_host;
    storage::Database m_database;
    Metrics m_metrics;
    RequestLimiter m_codes{100,
                           5}; ///< Of lists that are asked for by a room's code, so that nobody can search for one.
    ReplayDownloads m_replays{m_database};
    PasswordGate m_gate{m_host};
    ViewerArt m_art;
    ReplayViewer m_replayViewer{m_database, m_art};
    LiveRoutes m_live;
};

} // namespace mazerace::server::web
