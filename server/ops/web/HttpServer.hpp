// HTTP through libmicrohttpd, on a thread of its own, with one request on each connection. No peer is ever waited for,
// so a slow one holds a socket and delays nobody. Nor is the database: a second thread makes the answers that need it.
#pragma once

#include "common/base/Result.hpp"
#include "server/ops/web/Router.hpp"

#include <condition_variable>
#include <deque>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

struct MHD_Connection;
struct MHD_Daemon;

namespace mazerace::server::web {

struct HttpLimits {
    std::size_t connections = 256;
    std::size_t answerBytes = 96 * 1024 * 1024; ///< In all unsent answers.
    Duration requestTime = 5s;                  ///< For the whole request, however it trickles in.
    Duration provisionalTime = 15s;
    Duration answerTime = 30s;
    std::size_t streams = 1024; ///< Besides the connections. Each makes room for two more of those, for its pictures.

    static constexpr std::size_t socketsPerStream = 3;
    std::size_t sockets(std::size_t openStreams) const { return connections + socketsPerStream * openStreams; }
};

class HttpServer {
public:
    using Handler = std::function<HttpResponse(const HttpRequest&)>;

    /// An address of all zeros means everywhere, and a port of 0 any free one.
    static Result<std::unique_ptr<HttpServer>> listen(const Address& local, const HttpLimits& limits, Handler handler);

    /// Drops every connection.
    ~HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

    std::uint16_t port() const { return m_port; }

private:
    struct Connection;
    struct Callbacks;
    struct Job;
    HttpServer(const HttpLimits& limits, Handler handler, std::uint16_t port);

    void run(const std::stop_token& stop);
    void attend(Connection& connection, Time now) const;
    void work(const std::stop_token& stop);
    std::shared_ptr<Job> order(std::function<HttpResponse()> make);
    void add(MHD_Connection* handle);
    Connection& find(MHD_Connection* handle);
    HttpResponse ask(const Connection& connection, const char* method) const;
    bool answer(Connection& connection, const char* method);
    bool send(Connection& connection, HttpResponse response);
    bool makeRoomForStream(const IpAddress& from);
    std::size_t countStreams() const;
    void closeGreediest(std::size_t limit, std::size_t (*cost)(const Connection&));

    HttpLimits m_limits;
    Handler m_handler;
    std::uint16_t m_port;
    std::list<Connection> m_connections; ///< Oldest first.
    MHD_Daemon* m_daemon = nullptr;
    std::mutex m_mutex; ///< Guards the jobs.
    std::condition_variable_any m_ordered;
    std::deque<std::weak_ptr<Job>> m_jobs; ///< One whose connection has gone is not done.
    std::jthread m_worker;
    std::jthread m_thread;
};

} // namespace mazerace::server::web
