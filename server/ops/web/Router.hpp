// From a request to the route that answers it. HttpServer reads the requests and sends the answers.
#pragma once

#include "server/ops/web/HttpStream.hpp"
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
    std::string password;  ///< From Basic authentication, whatever the user's name.
    std::map<std::string, std::string> cookies;
    std::string secret; ///< The invite's, for the links in its answer, once a PasswordGate has let it in.

    /// The first of that name, or empty.
    std::string parameter(const std::string& name) const {
        const auto found = parameters.lower_bound(name);
        return found != parameters.end() && found->first == name ? found->second : "";
    }
};

struct HttpResponse {
    std::string type;
    std::string body;
    int status = 200;
    std::string caching = "no-store";
    std::map<std::string, std::string> headers;
    bool provisional = false; ///< The route is asked again in a moment, and this is sent only once time has run out.
    std::function<HttpResponse()> later; ///< Makes the real answer, on the one thread that may wait for the database.
    SharedBytes shared;                  ///< In place of the body, for what many are sent. It is sent as it is.
    std::shared_ptr<HttpStream> stream;  ///< Likewise.
};

/// {"error": cause}
HttpResponse refusal(int status, const std::string& cause);
/// The same, with Retry-After.
HttpResponse tryAgain(int status, const std::string& cause);
/// A provisional 503.
HttpResponse waitOr(const std::string& cause);
/// A 500 if that throws: no answer is worth the matches that are running.
HttpResponse answerOrFault(const std::function<HttpResponse()>& make);

struct HttpRoute {
    std::string pattern; ///< A regular expression for the whole path.
    std::function<HttpResponse(const HttpRequest&)> answer;
    std::vector<std::string> parameters; ///< Under /api/, any other is refused.
    bool forCrowds = false;              ///< It answers from memory, so ten times as many requests are allowed.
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
    RequestLimiter m_crowdLimiter{10 * RequestLimiter::usualBurst, 10 * RequestLimiter::usualPerSecond};
};

} // namespace mazerace::server::web
