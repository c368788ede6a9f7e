#include "server/ops/web/Router.hpp"

#include "common/io/System.hpp"
#include "server/ops/web/Api.hpp"
#include "server/ops/web/Throttle.hpp"

#include <fmt/core.h>
#include <httplib.h>

namespace mazerace::server::web {
namespace {

constexpr auto contentPolicy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
                               "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

class MemoryStream : public httplib::Stream {
public:
    explicit MemoryStream(std::string_view input) : m_input(input) {}

    std::string takeOutput() { return std::move(m_output); }

    ssize_t read(char* to, std::size_t size) override {
        const std::size_t copied = m_input.copy(to, size);
        m_input.remove_prefix(copied);
        return static_cast<ssize_t>(copied);
    }

    ssize_t write(const char* from, std::size_t size) override {
        m_output.append(from, size);
        return static_cast<ssize_t>(size);
    }

    bool is_readable() const override { return true; }
    bool is_writable() const override { return true; }
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    socket_t socket() const override { return INVALID_SOCKET; }

    // Later releases of the library ask for these too.
    // NOLINTBEGIN(readability-identifier-naming, modernize-use-override)
    virtual bool wait_readable() const { return true; }
    virtual bool wait_writable() const { return true; }
    virtual std::time_t duration() const { return 0; }
    // NOLINTEND(readability-identifier-naming, modernize-use-override)

private:
    std::string_view m_input;
    std::string m_output;
};

void fill(httplib::Response& out, const Response& response) {
    out.status = response.status;
    out.set_content(response.body, response.type);
    out.set_header("Cache-Control", response.caching);
    for (const auto& [name, value] : response.headers) {
        out.set_header(name, value);
    }
}

/// For a request that the library never sees.
std::string rawRefusal(int status, std::string_view reason, const std::string& cause) {
    const Response response = refusal(status, cause);
    return fmt::format("HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n\r\n{}",
                       status, reason, response.type, response.body.size(), response.body);
}

/// Many ranges would multiply an answer's size, and Brotli at the library's setting takes 100 times as long as gzip.
void dropCostlyWishes(httplib::Request& request) {
    request.ranges.clear();
    request.headers.erase("Expect");
    const bool gzip = request.get_header_value("Accept-Encoding").find("gzip") != std::string::npos;
    request.headers.erase("Accept-Encoding");
    if (gzip) {
        request.set_header("Accept-Encoding", "gzip");
    }
}

/// The library's own refusals have no body.
httplib::Server::HandlerResponse explainRefusal(const httplib::Request& /*request*/, httplib::Response& response) {
    if (response.body.empty()) {
        const char* cause = "the request is not well-formed HTTP, or a header is over 8192 bytes";
        if (response.status == 404) {
            cause = "there is nothing at this path";
        } else if (response.status == 414) {
            cause = "the URL is over 8192 bytes";
        }
        fill(response, refusal(response.status, cause));
        response.set_header("Content-Length", std::to_string(response.body.size()));
    }
    return httplib::Server::HandlerResponse::Unhandled;
}

} // namespace

Response refusal(int status, const std::string& cause) {
    return {jsonType, errorJson(cause), status};
}

class Router::Engine : public httplib::Server {
public:
    explicit Engine(const std::vector<Route>& routes) {
        set_default_headers({{"Content-Security-Policy", contentPolicy},
                             {"X-Content-Type-Options", "nosniff"},
                             {"Referrer-Policy", "no-referrer"},
                             {"Vary", "Accept-Encoding"}});
        set_error_handler(HandlerWithResponse(explainRefusal));
        set_exception_handler([](const auto& /*request*/, httplib::Response& response, const auto& /*exception*/) {
            fill(response, refusal(500, "the server failed to make this answer"));
        });
        set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            return refuses(request, response) ? HandlerResponse::Handled : HandlerResponse::Unhandled;
        });
        for (const Route& route : routes) {
            Get(route.pattern,
                [this, answer = route.answer](const httplib::Request& request, httplib::Response& response) {
                    const Response given = answer(
                        {request.params, {std::next(request.matches.begin()), request.matches.end()}, m_request.from});
                    m_provisional = given.provisional;
                    fill(response, given);
                });
        }
    }

    std::optional<std::string> answer(const io::TcpResponder::Request& request) {
        m_request = request;
        m_provisional = false;
        MemoryStream stream(request.text);
        process(*this, stream);
        return m_provisional && request.mayWait ? std::nullopt : std::optional(stream.takeOutput());
    }

private:
    /// A template, so that it can ask which form this release of the library has.
    template <typename Self>
    static void process(Self& self, MemoryStream& stream) {
        bool closed = false;
        if constexpr (requires { self.process_request(stream, true, closed, dropCostlyWishes); }) {
            self.process_request(stream, true, closed, dropCostlyWishes);
        } else {
            self.process_request(stream, "", 0, "", 0, true, closed, dropCostlyWishes);
        }
    }

    bool refuses(const httplib::Request& request, httplib::Response& response) {
        if (request.method != "GET" && request.method != "HEAD") {
            fill(response, refusal(405, "this server is read-only: use GET or HEAD"));
            response.set_header("Allow", "GET, HEAD");
            return true;
        }
        // A crowd behind the same proxy must not get the server restarted, or hide itself from the graphs.
        const bool exempt = request.path == "/healthz" || request.path == "/metrics";
        if (!exempt && !m_request.repeated && !m_throttle.allows(m_request.from, io::now())) {
            fill(response, refusal(429, fmt::format("over {} requests a second", m_throttle.perSecond())));
            response.set_header("Retry-After", "1");
            return true;
        }
        return false;
    }

    Throttle m_throttle;
    io::TcpResponder::Request m_request;
    bool m_provisional = false;
};

Router::Router(const std::vector<Route>& routes) : m_engine(std::make_unique<Engine>(routes)) {}

Router::~Router() = default;

std::optional<std::string> Router::answer(const io::TcpResponder::Request& request) {
    using State = io::TcpResponder::Request::State;
    if (request.state == State::TooLong) {
        return rawRefusal(431, "Request Header Fields Too Large",
                          fmt::format("the request is over {} bytes", connectionLimits.requestBytes));
    }
    if (request.state == State::TooSlow) {
        return rawRefusal(408, "Request Timeout",
                          fmt::format("the request took over {:g} seconds", toSeconds(connectionLimits.requestTime)));
    }
    try {
        return m_engine->answer(request);
    } catch (const std::exception&) { // The library catches only what a route throws.
        return rawRefusal(400, "Bad Request", "the request is not well-formed HTTP");
    }
}

} // namespace mazerace::server::web
