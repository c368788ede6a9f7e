// From a request's bytes to an answer's, through cpp-httplib. The library gets no socket: its own loop gives each
// client a thread, reads headers of any length for any time, and polls while it waits.
#pragma once

#include "common/io/TcpResponder.hpp"

#include <map>
#include <vector>

namespace mazerace::server::web {

constexpr io::TcpResponder::Limits connectionLimits{.connections = 256,
                                                    .requestBytes = 16'384,
                                                    .requestTime = 5s,
                                                    .answerTime = 30s,
                                                    .handlerTime = 15s,
                                                    .answerBytes = 96 * 1024 * 1024};

struct Request {
    std::multimap<std::string, std::string> parameters;
    std::vector<std::string> captures; ///< The groups of the route's pattern.
    IpAddress from{};
};

struct Response {
    std::string type;
    std::string body;
    int status = 200;
    std::string caching = "no-store";
    std::map<std::string, std::string> headers;
    bool provisional = false; ///< The route is asked again in a moment, and this is sent only once time has run out.
};

/// {"error": cause}
Response refusal(int status, const std::string& cause);

struct Route {
    std::string pattern; ///< A regular expression for the whole path.
    std::function<Response(const Request&)> answer;
};

/// Serves GET and HEAD, for one thread at a time.
class Router {
public:
    explicit Router(const std::vector<Route>& routes);
    ~Router();
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;

    /// As a TcpResponder::Handler.
    std::optional<std::string> answer(const io::TcpResponder::Request& request);

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace mazerace::server::web
