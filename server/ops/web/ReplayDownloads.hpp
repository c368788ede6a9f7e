// The routes that give an ended match's replay and its route pictures. A file is found only through the database, which
// hears of a match once it has ended: until then, the file holds a secret seed.
#pragma once

#include "server/ops/web/RequestLimiter.hpp"
#include "server/ops/web/RoutePictureCache.hpp"
#include "server/ops/web/Router.hpp"
#include "server/storage/Database.hpp"

namespace mazerace::server::web {

class ReplayDownloads {
public:
    /// For everyone together, since the thread that sends these bytes also tells of the server's health.
    static constexpr std::int64_t bytesPerSecond = 32 * 1024 * 1024;

    explicit ReplayDownloads(const storage::Database& database) : m_database(database) {}

    /// They refer to this, and are for one thread at a time.
    std::vector<HttpRoute> routes();

private:
    /// Only a match whose replay is there.
    tl::expected<storage::StoredMatch, HttpResponse> find(const HttpRequest& request) const;
    HttpResponse download(const HttpRequest& request);
    HttpResponse picture(const HttpRequest& request);

    bool sendingTooFast() const;
    void meter(std::size_t bytes);
    HttpResponse metered(HttpResponse response);

    const storage::Database& m_database;
    RequestLimiter m_orders{100, 2}; ///< Of pictures that have to be drawn.
    Time m_sentBy = Time::min();
    RoutePictureCache m_painter;
};

} // namespace mazerace::server::web
