// From a request's bytes to an answer's, through cpp-httplib. The library gets no socket: its own loop gives each
// client a thread, reads headers of any length for any time, and polls while it waits.
#pragma once

#include "common/io/TcpResponder.hpp"

#include <map>
#include <vector>

namespace mazerace::server::web {

constexpr io::TcpResponder::Limits connectionLimits{
    .connections = 256, .requestBytes = 16'384, .requestTime = 5s, .answerTime = 30s};

struct Request {
    std::multimap<std::string, std::string> parameters;
    std::vector<std::string> captures; ///< The groups of the route's pattern.
};

struct Response {
    std::string type;
    std::string body;
    int status = 200;
    bool lasting = false; ///< What is at this URL never changes, so browsers may keep it.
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

    std::string answer(const io::TcpResponder::Request& request);

private:
    class Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace mazerace::server::web
