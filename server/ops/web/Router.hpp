// From a request to the route that answers it. HttpServer reads the requests and sends the answers.
#pragma once

#include "server/ops/web/RequestLimiter.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mazerace::server::web {

struct HttpRequest {
    std::string method = "GET";
    std::string path;
    std::multimap<std::string, std::string> parameters;
    std::vector<std::string> captures; ///< The groups of the route's pattern.
    IpAddress from{};
    bool repeated = false; ///< It has had a provisional answer before.
};

struct HttpResponse {
    std::string type;
    std::string body;
    int status = 200;
    std::string caching = "no-store";
    std::map<std::string, std::string> headers;
    bool provisional = false; ///< The route is asked again in a moment, and this is sent only once time has run out.
    std::function<HttpResponse()> later; ///< Makes the real answer, on the one thread that may wait for the database.
};

/// {"error": cause}
HttpResponse refusal(int status, const std::string& cause);
/// The same, with Retry-After.
HttpResponse tryAgain(int status, const std::string& cause);

struct HttpRoute {
    std::string pattern; ///< A regular expression for the whole path.
    std::function<HttpResponse(const HttpRequest&)> answer;
    std::vector<std::string> parameters; ///< Under /api/, any other is refused.
};

/// Serves GET and HEAD, for one thread at a time.
class Router {
public:
    explicit Router(const std::vector<HttpRoute>& routes);
    ~Router();

    HttpResponse answer(HttpRequest request);

private:
    struct CompiledRoute;
    std::vector<CompiledRoute> m_routes;
    RequestLimiter m_limiter;
};

} // namespace mazerace::server::web
