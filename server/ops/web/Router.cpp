#include "server/ops/web/Router.hpp"

#include "common/io/process/System.hpp"
#include "server/ops/web/Api.hpp"
#include "server/ops/web/Parameters.hpp"

#include <fmt/core.h>

#include <regex>

namespace mazerace::server::web {

HttpResponse refusal(int status, const std::string& cause) {
    return {jsonType, errorJson(cause), status};
}

HttpResponse tryAgain(int status, const std::string& cause) {
    HttpResponse response = refusal(status, cause);
    response.headers.emplace("Retry-After", "1");
    return response;
}

HttpResponse waitOr(const std::string& cause) {
    HttpResponse response = tryAgain(503, cause);
    response.provisional = true;
    return response;
}

HttpResponse answerOrFault(const std::function<HttpResponse()>& make) {
    try {
        return make();
    } catch (const std::exception&) {
        return refusal(500, "the server failed to make this answer");
    }
}

struct Router::CompiledRoute {
    std::regex pattern;
    HttpRoute route;
};

Router::Router(const std::vector<HttpRoute>& routes) {
    for (const HttpRoute& route : routes) {
        m_routes.push_back({std::regex(route.pattern), route});
    }
}

Router::~Router() = default;

HttpResponse Router::answer(HttpRequest request) {
    if (request.method != "GET" && request.method != "HEAD") {
        HttpResponse response = refusal(405, "this server is read-only: use GET or HEAD");
        response.headers.emplace("Allow", "GET, HEAD");
        return response;
    }
    std::smatch match;
    const auto found = std::ranges::find_if(
        m_routes, [&](const CompiledRoute& each) { return std::regex_match(request.path, match, each.pattern); });
    RequestLimiter& limiter = found != m_routes.end() && found->route.forCrowds ? m_crowdLimiter : m_limiter;
    // A crowd behind the same proxy must not get the server restarted, or hide itself from the graphs.
    const bool exempt = request.path == "/healthz" || request.path == "/metrics";
    if (!exempt && !request.repeated && !limiter.allows(request.from, io::now())) {
        return tryAgain(429, fmt::format("over {} requests a second", limiter.perSecond()));
    }
    if (found == m_routes.end()) {
        return refusal(404, "there is nothing at this path");
    }
    request.captures.assign(std::next(match.begin()), match.end());
    // Chat programs decorate links to the page, and monitors add their own parameters.
    Parameters given(request);
    if (request.path.starts_with("/api/")) {
        given.allowOnly(found->route.parameters);
    }
    const std::optional<HttpResponse>& fault = given.fault();
    return fault ? *fault : found->route.answer(request);
}

} // namespace mazerace::server::web
