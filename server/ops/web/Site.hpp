// Every route: what it reads from the request, and where its answer comes from. It sees the server only through Status
// and the ended matches, and its only secrets are those of private rooms.
#pragma once

#include "server/ops/web/DailyBoard.hpp"
#include "server/ops/web/MatchPage.hpp"
#include "server/ops/web/Metrics.hpp"
#include "server/ops/web/ReplayRoutes.hpp"

namespace mazerace::server::web {

class Site {
public:
    Site(Host& host, storage::Database database);

    /// They refer to this site, and are for one thread at a time.
    std::vector<Route> routes();

private:
    /// A value, or the refusal to send in its place.
    template <typename T>
    using Answer = tl::expected<T, Response>;

    Response page(const Request& request);
    Response health(const Request& request) const;
    Response metrics(const Request& request) const;
    Response status(const Request& request) const;
    Response matches(const Request& request);
    Response leaderboard(const Request& request) const;
    Response daily(const Request& request) const;

    Answer<MatchPage> readMatches(const Request& request, int usualLimit);
    Answer<std::vector<protocol::Records>> readRecords(const std::vector<std::string>& modes, int leaders) const;
    Answer<DailyBoard> readDay(const std::string& date, int leaders) const;
    Answer<std::vector<DailyBoard>> readWeek(std::int64_t now) const;

    const Host& m_host;
    storage::Database m_database;
    Metrics m_metrics;
    Throttle m_codes{100, 5}; ///< Of lists that are asked for by a room's code, so that nobody can search for one.
    ReplayRoutes m_replays{m_database};
};

} // namespace mazerace::server::web
