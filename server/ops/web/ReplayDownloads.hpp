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
    /// For everyone together, since the thread that copies these bytes also tells of the server's health.
    static constexpr std::int64_t bytesPerSecond = 32 * 1024 * 1024;

    explicit ReplayDownloads(const storage::Database& database);

    /// They refer to this, and are for one thread at a time.
    std::vector<HttpRoute> routes();

    /// Empty if it was never recorded, or has been removed.
    std::optional<std::filesystem::path> fileOf(const storage::StoredMatch& match) const;

private:
    struct Recorded {
        storage::StoredMatch match;
        std::filesystem::path file;
    };

    tl::expected<Recorded, HttpResponse> find(const HttpRequest& request) const;
    HttpResponse download(const HttpRequest& request);
    HttpResponse picture(const HttpRequest& request);

    bool sendingTooFast() const;
    HttpResponse metered(HttpResponse response);

    const storage::Database& m_database;
    std::filesystem::path m_folder;
    RequestLimiter m_orders{100, 2}; ///< Of pictures that have to be drawn.
    Time m_sentBy = Time::min();
    RoutePictureCache m_painter;
};

} // namespace mazerace::server::web
