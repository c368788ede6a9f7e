// The routes from which the viewer plays an ended match. They are for the thread that may wait for the database.
#pragma once

#include "server/ops/web/AnswerCache.hpp"
#include "server/ops/web/ByteMeter.hpp"
#include "server/ops/web/viewer/ViewerArt.hpp"
#include "server/storage/Database.hpp"

namespace mazerace::viewer {
class ReplayClips;
}

namespace mazerace::server::web {

class ReplayViewer {
public:
    static constexpr std::size_t maxOpenReplays = 4;
    static constexpr std::int64_t bytesPerSecond = 32 * 1024 * 1024;

    ReplayViewer(const storage::Database& database, ViewerArt& art) : m_database(database), m_art(art) {}

    /// They refer to this.
    std::vector<HttpRoute> routes();

private:
    struct OpenReplay;
    using Make = std::function<HttpResponse(viewer::ReplayClips&)>;

    HttpResponse answer(const HttpRequest& request, Make make);
    std::shared_ptr<OpenReplay> open(const storage::StoredMatch& match);

    const storage::Database& m_database;
    ViewerArt& m_art;
    std::list<std::shared_ptr<OpenReplay>> m_open; ///< The last to be asked for comes first.
    RequestLimiter m_orders{200, 20};
    ByteMeter m_meter{bytesPerSecond};
    AnswerCache m_maker;
};

} // namespace mazerace::server::web
