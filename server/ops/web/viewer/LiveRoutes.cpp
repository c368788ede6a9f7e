#include "server/ops/web/viewer/LiveRoutes.hpp"

#include "common/base/Text.hpp"
#include "common/invite/PageLinks.hpp"
#include "server/ops/web/PageFrame.hpp"
#include "server/ops/web/Parameters.hpp"
#include "server/ops/web/viewer/ViewerPages.hpp"

namespace mazerace::server::web {
namespace {

/// The pages' links are relative, so they would lead astray from one level down.
HttpResponse withoutLastSlash(const HttpRequest& request) {
    std::string query;
    for (const auto& [name, value] : request.parameters) {
        query += fmt::format("{}{}={}", query.empty() ? '?' : '&', percentEncoded(name), percentEncoded(value));
    }
    return {.type = "text/plain",
            .status = 308,
            .headers = {{"Location", "../" + percentEncoded(request.captures.at(0)) + query}}};
}

} // namespace

std::vector<HttpRoute> LiveRoutes::routes() {
    std::vector<HttpRoute> routes{{"/(?:watch|matches)/([^/]{1,512})/", withoutLastSlash},
                                  {"/watch/(.{0,512})", std::bind_front(&LiveRoutes::page, this)},
                                  {"/viewer/live", std::bind_front(&LiveRoutes::stream, this)},
                                  {R"(/viewer/art/([-/\w]{1,64}\.png))", std::bind_front(&ViewerArt::sheet, &m_art)},
                                  m_grounds.route()};
    for (HttpRoute& route : routes) {
        route.forCrowds = true;
    }
    return routes;
}

HttpResponse LiveRoutes::page(const HttpRequest& request) {
    const std::string& named = request.captures.at(0);
    const std::string room = cleanText(named.empty() ? request.parameter("room") : named, maxRoomCharacters);
    if (room.empty()) {
        return refusalFor(request, 404, "this link names no room");
    }
    const auto caster = m_gate.isCaster(request);
    return caster ? watchPage(request, *m_host.status(), room) : caster.error();
}

HttpResponse LiveRoutes::stream(const HttpRequest& request) {
    const ServerSecrets secrets = m_host.secrets();
    const std::string room = cleanText(request.parameter("room"), maxRoomCharacters);
    if (room.empty() || request.secret != secrets.inviteSecret) {
        return room.empty() ? refusal(400, "name a room") : tryAgain(503, "the password has just changed");
    }
    if (mayBePrivate(*m_host.status(), room) && !m_codes.allows(request.from, io::now())) {
        return tryAgain(429, fmt::format("over {} codes a second", m_codes.perSecond()));
    }
    const auto caster = m_gate.isCaster(request);
    const auto themes = m_art.themes();
    if (!caster || !themes) {
        return caster ? themes.error() : caster.error();
    }
    return {.type = "text/event-stream",
            .headers = {{"Content-Encoding", "gzip"}, {"X-Accel-Buffering", "no"}}, // Or nginx would hold it back.
            .stream = m_viewers.watch({foldCase(room), *caster}, **themes, secrets, request.parameter("pass"))};
}

} // namespace mazerace::server::web
