#include "server/ops/web/HttpServer.hpp"

#include "common/io/process/System.hpp"
#include "common/io/sockets/SocketCalls.hpp"
#include "common/io/sockets/TcpSockets.hpp"
#include "server/ops/web/Gzip.hpp"

#include <fmt/core.h>
#include <microhttpd.h>

#include <algorithm>
#include <atomic>

namespace mazerace::server::web {
namespace {

constexpr std::size_t maxRequestBytes = 16'384;
constexpr std::size_t maxLineBytes = 8192;
constexpr std::size_t connectionBytes = 2 * maxRequestBytes; ///< Also holds the parsed headers, and the answer's.
constexpr std::chrono::milliseconds checkInterval = 100ms;
constexpr std::chrono::milliseconds streamCheckInterval = 25ms;
constexpr int streamBufferBytes = 64 * 1024;
constexpr std::size_t streamBlockBytes = 16 * 1024;
constexpr std::chrono::milliseconds jobCheckInterval = 1ms; ///< The end of a job does not end the library's wait.

constexpr auto contentPolicy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
                               "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

using Fields = std::multimap<std::string, std::string>;

Fields fieldsOf(MHD_Connection* handle, MHD_ValueKind kind) {
    const auto add = [](void* fields, MHD_ValueKind /*kind*/, const char* name, std::size_t nameSize, const char* value,
                        std::size_t valueSize) {
        static_cast<Fields*>(fields)->emplace(std::string_view(name, nameSize), std::string_view(value, valueSize));
        return MHD_YES;
    };
    Fields fields;
    MHD_get_connection_values_n(handle, kind, add, &fields);
    return fields;
}

std::string headerOf(MHD_Connection* handle, const char* name) {
    const char* value = MHD_lookup_connection_value(handle, MHD_HEADER_KIND, name);
    return value == nullptr ? "" : value;
}

std::string passwordOf(MHD_Connection* handle) {
    char* password = nullptr;
    MHD_free(MHD_basic_auth_get_username_password(handle, &password));
    const std::unique_ptr<char, decltype(&MHD_free)> owned(password, MHD_free);
    return owned ? owned.get() : "";
}

/// The library's own copy ends at a %00, which would let "/metrics%00" past a proxy that hides "/metrics".
std::string pathOf(const std::string& url) {
    std::string path = url.substr(0, url.find('?'));
    path.resize(MHD_http_unescape(path.data()));
    return path;
}

/// Closing a socket with unread bytes resets it, which can lose the answer. So a body is skipped first, within reason.
bool hasBodyToSkip(MHD_Connection* handle) {
    const auto length = std::strtoull(headerOf(handle, "Content-Length").c_str(), nullptr, 10);
    return length > 0 && length <= 1 << 20;
}

/// The library sends no answer until it has all of the headers.
std::string timeoutAnswer(Duration allowed) {
    const HttpResponse response = refusal(408, fmt::format("the request took over {:g} seconds", toSeconds(allowed)));
    return fmt::format(
        "HTTP/1.1 408 Request Timeout\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n\r\n{}",
        response.type, response.body.size(), response.body);
}

bool isText(std::string_view type) {
    return type.starts_with("text/") || type.ends_with("json") || type.ends_with("xml");
}

} // namespace

struct HttpServer::Job {
    std::function<HttpResponse()> make;
    HttpResponse response; ///< The worker's, until it is done.
    std::atomic<bool> done = false;
};

struct HttpServer::Connection {
    enum class Stage { Opened, Headers, Body, Provisional, Answering, Closed };

    MHD_Connection* handle = nullptr;
    int socket = -1;
    IpAddress from{};
    Time deadline; ///< The library's own timeout starts again with every byte.
    Stage stage = Stage::Opened;
    std::optional<Time> suspendedUntil;
    std::string url;
    SharedBytes answer;
    std::shared_ptr<HttpStream> stream;
    std::shared_ptr<Job> job;

    void close(std::string_view lastBytes = "") {
        stage = Stage::Closed;
        job.reset();
        stream.reset();
        io::sendAndShutDown(socket, lastBytes);
        resume();
    }

    void resume() {
        if (std::exchange(suspendedUntil, std::nullopt)) {
            MHD_resume_connection(handle);
        }
    }
};

struct HttpServer::Callbacks {
    using Stage = Connection::Stage;

    static void onConnection(void* self, MHD_Connection* handle, void** /*context*/,
                             MHD_ConnectionNotificationCode event) {
        auto& server = *static_cast<HttpServer*>(self);
        if (event == MHD_CONNECTION_NOTIFY_STARTED) {
            server.add(handle);
        } else {
            server.m_connections.remove_if([&](const Connection& each) { return each.handle == handle; });
        }
    }

    static void* onRequestLine(void* self, const char* url, MHD_Connection* handle) {
        Connection& connection = static_cast<HttpServer*>(self)->find(handle);
        connection.url = url;
        connection.stage = std::max(connection.stage, Stage::Headers);
        return nullptr;
    }

    /// Called after the headers, for each piece of a body, after the body, and after each resume().
    static MHD_Result onRequest(void* self, MHD_Connection* handle, const char* /*path*/, const char* method,
                                const char* /*version*/, const char* /*body*/, std::size_t* bodySize,
                                void** /*context*/) {
        auto& server = *static_cast<HttpServer*>(self);
        Connection& connection = server.find(handle);
        if (connection.stage == Stage::Closed) {
            return MHD_NO;
        }
        if (*bodySize > 0 || (connection.stage == Stage::Headers && hasBodyToSkip(handle))) {
            connection.stage = Stage::Body;
            *bodySize = 0;
            return MHD_YES;
        }
        return server.answer(connection, method) ? MHD_YES : MHD_NO;
    }

    static ssize_t onStreamRead(void* self, std::uint64_t /*position*/, char* bytes, std::size_t most) {
        auto& connection = *static_cast<Connection*>(self);
        if (!connection.stream) {
            return MHD_CONTENT_READER_END_WITH_ERROR;
        }
        const std::size_t count = connection.stream->read({bytes, most});
        if (count == 0) {
            connection.suspendedUntil = Time::max();
            MHD_suspend_connection(connection.handle);
        }
        return static_cast<ssize_t>(count);
    }
};

HttpServer::HttpServer(const HttpLimits& limits, Handler handler, std::uint16_t port)
    : m_limits(limits), m_handler(std::move(handler)), m_port(port) {}

HttpServer::~HttpServer() = default;

Result<std::unique_ptr<HttpServer>> HttpServer::listen(const Address& local, const HttpLimits& limits,
                                                       Handler handler) {
    const Result<io::ListeningSocket> listening = io::listenOnTcp(local);
    if (!listening) {
        return tl::make_unexpected(listening.error());
    }
    std::unique_ptr<HttpServer> server(new HttpServer(limits, std::move(handler), listening->port));
    // clang-format off
    server->m_daemon = MHD_start_daemon(
        MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0, nullptr, nullptr, Callbacks::onRequest, server.get(),
        MHD_OPTION_LISTEN_SOCKET, static_cast<MHD_socket>(listening->socket),
        MHD_OPTION_NOTIFY_CONNECTION, Callbacks::onConnection, server.get(),
        MHD_OPTION_URI_LOG_CALLBACK, Callbacks::onRequestLine, server.get(),
        MHD_OPTION_CONNECTION_LIMIT, static_cast<unsigned>(limits.sockets(limits.streams) + 1), // The last one evicts another.
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, connectionBytes,
        MHD_OPTION_STRICT_FOR_CLIENT, -1, // Needs no Host header. From 1.0, it also skips broken header lines.
        MHD_OPTION_END);
    // clang-format on
    if (server->m_daemon == nullptr) {
        return failure("cannot start the HTTP server");
    }
    server->m_worker = std::jthread(std::bind_front(&HttpServer::work, server.get()));
    server->m_thread = std::jthread(std::bind_front(&HttpServer::run, server.get()));
    return server;
}

void HttpServer::run(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        const bool busy =
            std::ranges::any_of(m_connections, [](const Connection& each) { return each.job != nullptr; });
        const std::chrono::milliseconds idle = countStreams() > 0 ? streamCheckInterval : checkInterval;
        MHD_run_wait(m_daemon, static_cast<std::int32_t>((busy ? jobCheckInterval : idle).count()));
        const Time now = io::now();
        for (Connection& each : m_connections) {
            attend(each, now);
        }
    }
    for (Connection& each : m_connections) {
        each.resume(); // The library aborts if it is stopped with one suspended.
    }
    MHD_stop_daemon(m_daemon);
}

void HttpServer::attend(Connection& connection, Time now) const {
    using Stage = Connection::Stage;
    if (connection.stream) {
        if (connection.stream->closed()) {
            connection.close();
        } else if (connection.suspendedUntil && !connection.stream->empty()) {
            connection.resume();
        }
    } else if (connection.stage == Stage::Provisional) {
        if (connection.suspendedUntil <= now || (connection.job && connection.job->done)) {
            connection.resume();
        }
    } else if (connection.deadline <= now) {
        // Browsers open spare connections, and expect no word on them.
        const bool midRequest = connection.stage == Stage::Headers || connection.stage == Stage::Body;
        connection.close(midRequest ? timeoutAnswer(m_limits.requestTime) : "");
    }
}

void HttpServer::work(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_ordered.wait(lock, stop, [this] { return !m_jobs.empty(); }) && !stop.stop_requested()) {
        const std::shared_ptr<Job> job = m_jobs.front().lock();
        m_jobs.pop_front();
        if (job) {
            lock.unlock();
            job->response = answerOrFault(job->make);
            job->done = true;
            lock.lock();
        }
    }
}

std::shared_ptr<HttpServer::Job> HttpServer::order(std::function<HttpResponse()> make) {
    auto job = std::make_shared<Job>();
    job->make = std::move(make);
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_jobs, [](const std::weak_ptr<Job>& each) { return each.expired(); });
    m_jobs.push_back(job);
    m_ordered.notify_one();
    return job;
}

void HttpServer::add(MHD_Connection* handle) {
    const std::size_t streams = countStreams();
    closeGreediest(m_limits.sockets(streams) - streams - 1,
                   [](const Connection& each) { return each.stream ? 0 : std::size_t{1}; });
    const auto socket =
        static_cast<int>(MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    m_connections.push_back({handle, socket, io::peerOf(socket), io::now() + m_limits.requestTime});
}

HttpServer::Connection& HttpServer::find(MHD_Connection* handle) {
    return *std::ranges::find(m_connections, handle, &Connection::handle);
}

HttpResponse HttpServer::ask(const Connection& connection, const char* method) const {
    MHD_Connection* handle = connection.handle;
    if (MHD_get_connection_info(handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size > maxRequestBytes) {
        return refusal(431, fmt::format("the request is over {} bytes", maxRequestBytes));
    }
    if (connection.url.size() > maxLineBytes) {
        return refusal(414, fmt::format("the URL is over {} bytes", maxLineBytes));
    }
    for (const auto& [name, value] : fieldsOf(handle, MHD_HEADER_KIND)) {
        if (name.size() + value.size() > maxLineBytes) {
            return refusal(400, fmt::format("a header is over {} bytes", maxLineBytes));
        }
    }
    const Fields cookies = fieldsOf(handle, MHD_COOKIE_KIND);
    return answerOrFault([&] {
        return m_handler({.method = method,
                          .path = pathOf(connection.url),
                          .parameters = fieldsOf(handle, MHD_GET_ARGUMENT_KIND),
                          .from = connection.from,
                          .repeated = connection.stage == Connection::Stage::Provisional,
                          .password = passwordOf(handle),
                          .cookies = {cookies.begin(), cookies.end()}});
    });
}

bool HttpServer::answer(Connection& connection, const char* method) {
    const std::shared_ptr<Job> job = std::exchange(connection.job, nullptr);
    HttpResponse response = job && job->done ? std::move(job->response) : ask(connection, method);
    if (std::exchange(connection.stage, Connection::Stage::Provisional) != Connection::Stage::Provisional) {
        connection.deadline = io::now() + m_limits.provisionalTime;
    }
    if (!(response.provisional || response.later) || io::now() >= connection.deadline) {
        return send(connection, std::move(response));
    }
    connection.job = response.later ? order(std::move(response.later)) : nullptr;
    connection.suspendedUntil = connection.job ? connection.deadline : io::now() + checkInterval;
    MHD_suspend_connection(connection.handle);
    return true;
}

bool HttpServer::send(Connection& connection, HttpResponse response) {
    if (response.stream && !makeRoomForStream(connection.from)) {
        response =
            tryAgain(503, fmt::format("this server has {} viewers, which is all that it takes", m_limits.streams));
    }
    if (!response.shared && !response.stream && isText(response.type) &&
        headerOf(connection.handle, "Accept-Encoding").find("gzip") != std::string::npos) {
        response.body = gzip(std::move(response.body));
        response.headers.emplace("Content-Encoding", "gzip");
    }
    response.headers.insert({{"Content-Type", response.type},
                             {"Cache-Control", response.caching},
                             {"Connection", "close"},
                             {"Content-Security-Policy", contentPolicy},
                             {"X-Content-Type-Options", "nosniff"},
                             {"Referrer-Policy", "no-referrer"},
                             {"Vary", "Accept-Encoding"}});
    connection.stage = Connection::Stage::Answering;
    connection.deadline = io::now() + m_limits.answerTime;
    connection.answer =
        response.shared ? response.shared : std::make_shared<const std::string>(std::move(response.body));
    connection.stream = response.stream;
    if (connection.stream) {
        io::limitSendBuffer(connection.socket, streamBufferBytes);
    }
    const MHD_IoVec body{connection.answer->data(), connection.answer->size()};
    const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> out(
        connection.stream ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, streamBlockBytes,
                                                              Callbacks::onStreamRead, &connection, nullptr)
                          : MHD_create_response_from_iovec(&body, 1, nullptr, nullptr),
        MHD_destroy_response);
    if (!out) {
        return false;
    }
    for (const auto& [name, value] : response.headers) {
        MHD_add_response_header(out.get(), name.c_str(), value.c_str());
    }
    closeGreediest(m_limits.answerBytes, [](const Connection& each) {
        return each.answer ? each.answer->size() / static_cast<std::size_t>(each.answer.use_count()) : 0;
    });
    return MHD_queue_response(connection.handle, static_cast<unsigned>(response.status), out.get()) == MHD_YES;
}

std::size_t HttpServer::countStreams() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(m_connections, [](const Connection& each) { return each.stream != nullptr; }));
}

/// A viewer who is closed comes straight back. So one is closed only for a newcomer whose network has far fewer.
bool HttpServer::makeRoomForStream(const IpAddress& from) {
    if (countStreams() < m_limits.streams) {
        return true;
    }
    std::map<IpAddress, std::size_t> held;
    std::size_t most = 0;
    for (const Connection& each : m_connections) {
        most = std::max(most, held[networkOf(each.from)] += each.stream ? 1U : 0U);
    }
    if (most <= 2 * (held[networkOf(from)] + 1)) {
        return false;
    }
    closeGreediest(m_limits.streams - 1, [](const Connection& each) { return each.stream ? std::size_t{1} : 0; });
    return true;
}

/// Until the total cost is within the limit, closes the oldest connection of the network that costs the most. The
/// library's own limits turn the newcomer away, which would let a crowd keep out the health check.
void HttpServer::closeGreediest(std::size_t limit, std::size_t (*cost)(const Connection&)) {
    const auto open = [](const Connection& each) { return each.stage != Connection::Stage::Closed; };
    while (true) {
        std::size_t total = 0;
        for (const Connection& each : m_connections) {
            total += open(each) ? cost(each) : 0;
        }
        if (total <= limit) {
            return;
        }
        std::vector<Connection*> candidates;
        std::map<IpAddress, std::size_t> costs;
        for (Connection& each : m_connections) {
            if (open(each) && cost(each) > 0) {
                candidates.push_back(&each);
                costs[networkOf(each.from)] += cost(each);
            }
        }
        const auto networkCost = [&](const Connection* each) { return costs.at(networkOf(each->from)); };
        (*std::ranges::max_element(candidates, {}, networkCost))->close();
    }
}

} // namespace mazerace::server::web
