// The routes that give an ended match's replay and its route pictures.
#pragma once

#include "server/ops/web/AnswerCache.hpp"
#include "server/ops/web/ByteMeter.hpp"
#include "server/storage/Database.hpp"

namespace mazerace::server::web {

class ReplayDownloads {
public:
    /// For everyone together, since the thread that sends these bytes also tells of the server's health.
    static constexpr std::int64_t bytesPerSecond = 32 * 1024 * 1024;

    explicit ReplayDownloads(const storage::Database& database) : m_database(database) {}

    /// They refer to this, and are for one thread at a time. `matches` is the pattern of the path that ids follow.
    std::vector<HttpRoute> routes(const std::string& matches);

private:
    HttpResponse download(const HttpRequest& request);
    HttpResponse picture(const HttpRequest& request);

    const storage::Database& m_database;
    RequestLimiter m_orders{100, 2}; ///< Of pictures that have to be drawn.
    ByteMeter m_meter{bytesPerSecond};
    AnswerCache m_painter;
};

} // namespace mazerace::server::web
