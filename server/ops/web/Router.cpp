#include "server/ops/web/Router.hpp"

#include "common/io/process/System.hpp"
#include "server/ops/web/Api.hpp"

#include <fmt/core.h>

#include <regex>

namespace mazerace::server::web {

HttpResponse refusal(int status, const std::string& cause) {
    return {jsonType, errorJson(cause), status};
}

struct Router::CompiledRoute {
    std::regex pattern;
    std::function<HttpResponse(const HttpRequest&)> answer;
};

Router::Router(const std::vector<HttpRoute>& routes) {
    for (const HttpRoute& route : routes) {
        m_routes.push_back({std::regex(route.pattern), route.answer});
    }
}

Router::~Router() = default;

HttpResponse Router::answer(HttpRequest request) {
    if (request.method != "GET" && request.method != "HEAD") {
        HttpResponse response = refusal(405, "this server is read-only: use GET or HEAD");
        response.headers.emplace("Allow", "GET, HEAD");
        return response;
    }
    // A crowd behind the same proxy must not get the server restarted, or hide itself from the graphs.
    const bool exempt = request.path == "/healthz" || request.path == "/metrics";
    if (!exempt && !request.repeated && !m_limiter.allows(request.from, io::now())) {
        HttpResponse response = refusal(429, fmt::format("over {} requests a second", m_limiter.perSecond()));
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
