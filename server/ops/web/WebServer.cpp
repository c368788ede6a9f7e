#include "server/ops/web/WebServer.hpp"

#include "common/io/files/FreeDescriptors.hpp"
#include "server/ops/web/HttpServer.hpp"
#include "server/ops/web/WebRoutes.hpp"

#include <algorithm>

namespace mazerace::server {
namespace {

/// HTTP gets half of the spare file descriptors at most, so that a replay, the database or an admin always finds one.
web::HttpLimits affordableLimits() {
    constexpr int stillToOpen = 16; // The rest of start-up, and what SQLite opens on first use.
    web::HttpLimits limits;
    io::raiseOpenFileLimit();
    const int spare =
        io::countFreeDescriptors(stillToOpen + 2 * static_cast<int>(limits.sockets(limits.streams))) - stillToOpen;
    const auto sockets = static_cast<std::size_t>(std::max(spare / 2, 1));
    limits.connections = std::min(limits.connections, sockets);
    limits.streams = (sockets - limits.connections) / web::HttpLimits::socketsPerStream;
    return limits;
}

} // namespace

struct WebServer::Parts {
    Parts(Host& host, storage::Database database) : site(host, std::move(database)), router(site.routes()) {}

    web::WebRoutes site;
    web::Router router;
    std::unique_ptr<web::HttpServer> http; ///< Last, since its thread uses the others.
};

WebServer::WebServer(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

WebServer::~WebServer() = default;

Result<std::unique_ptr<WebServer>> WebServer::start(const Address& local, Host& host) {
    Result<storage::Database> database = host.openDatabase(storage::sql::Connection::Access::Read);
    if (!database) {
        return tl::make_unexpected(database.error());
    }
    auto parts = std::make_unique<Parts>(host, std::move(*database));
    auto http =
        web::HttpServer::listen(local, affordableLimits(), std::bind_front(&web::Router::answer, &parts->router));
    if (!http) {
        return tl::make_unexpected(http.error());
    }
    parts->http = std::move(*http);
    return std::unique_ptr<WebServer>(new WebServer(std::move(parts)));
}

std::uint16_t WebServer::port() const {
    return m_parts->http->port();
}

} // namespace mazerace::server
