#include "server/ops/web/Router.hpp"

#include "common/io/System.hpp"
#include "server/ops/web/Api.hpp"

#include <fmt/core.h>

#include <regex>

namespace mazerace::server::web {

Response refusal(int status, const std::string& cause) {
    return {jsonType, errorJson(cause), status};
}

struct Router::CompiledRoute {
    std::regex pattern;
    std::function<Response(const Request&)> answer;
};

Router::Router(const std::vector<Route>& routes) {
    for (const Route& route : routes) {
        m_routes.push_back({std::regex(route.pattern), route.answer});
    }
}

Router::~Router() = default;

Response Router::answer(Request request) {
    if (request.method != "GET" && request.method != "HEAD") {
        Response response = refusal(405, "this server is read-only: use GET or HEAD");
        response.headers.emplace("Allow", "GET, HEAD");
        return response;
    }
    // A crowd behind the same proxy must not get the server restarted, or hide itself from the graphs.
    const bool exempt = request.path == "/healthz" || request.path == "/metrics";
    if (!exempt && !request.repeated && !m_throttle.allows(request.from, io::now())) {
        Response response = refusal(429, fmt::format("over {} requests a second", m_throttle.perSecond()));
        response.headers.emplace("Retry-After", "1");
        return response;
    }
    for (const CompiledRoute& route : m_routes) {
        if (std::smatch match; std::regex_match(request.path, match, route.pattern)) {
            request.captures.assign(std::next(match.begin()), match.end());
            return route.answer(request);
        }
    }
    return refusal(404, "there is nothing at this path");
}

} // namespace mazerace::server::web
