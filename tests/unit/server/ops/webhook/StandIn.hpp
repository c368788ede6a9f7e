// Plays a chat service on loopback.
#pragma once

#include "common/io/process/System.hpp"

#include <httplib.h>

#include <condition_variable>
#include <thread>

namespace mazerace::test {

/// What another thread reports, for a test to wait on.
template <typename T>
class Arrivals {
public:
    /// Gives how many came before it.
    std::size_t add(T item) {
        const std::scoped_lock lock(m_mutex);
        m_items.push_back(std::move(item));
        m_changed.notify_all();
        return m_items.size() - 1;
    }

    /// All so far, once there are `count`. Only a failing test waits for the whole minute.
    std::vector<T> atLeast(std::size_t count) {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, 1min, [&] { return m_items.size() >= count; });
        return m_items;
    }

    std::vector<T> soFar() { return atLeast(0); }

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<T> m_items;
};

class StandIn {
public:
    static constexpr const char* secretPath = "/hooks/s3cret";

    struct Reply {
        int status = 204;
        httplib::Headers headers;
        bool endless = false;
        bool hangs = false; ///< Until release().
    };

    struct Request {
        std::string path;
        std::string type;
        std::string body;
        Time at;
    };

    /// Once the script has run out, it accepts everything.
    explicit StandIn(std::initializer_list<Reply> script = {},
                     std::unique_ptr<httplib::Server> server = std::make_unique<httplib::Server>())
        : m_script(script), m_server(std::move(server)) {
        m_server->Post(".*", [this](const auto& request, auto& response) { answer(request, response); });
        m_port = m_server->bind_to_any_port("127.0.0.1");
        m_thread = std::jthread([this] { m_server->listen_after_bind(); });
        while (m_port > 0 && !m_server->is_running()) { // Or stop() would be lost.
            std::this_thread::yield();
        }
    }

    ~StandIn() {
        release();
        m_server->stop();
    }

    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;

    std::string url(const std::string& origin = "http://127.0.0.1") const {
        return origin + ":" + std::to_string(m_port) + secretPath;
    }

    void release() { m_releases.add(0); }

    Arrivals<Request> requests;

private:
    void answer(const httplib::Request& request, httplib::Response& response) {
        const std::size_t index =
            requests.add({request.path, request.get_header_value("Content-Type"), request.body, io::now()});
        const Reply reply = index < m_script.size() ? m_script[index] : Reply{};
        if (reply.hangs) {
            m_releases.atLeast(1);
        }
        response.status = reply.status;
        response.headers = reply.headers;
        if (reply.endless) {
            response.set_chunked_content_provider("text/plain", [](std::size_t /*offset*/, httplib::DataSink& sink) {
                return sink.write(std::string(4096, 'x').data(), 4096);
            });
        }
    }

    std::vector<Reply> m_script;
    Arrivals<int> m_releases;
    std::unique_ptr<httplib::Server> m_server;
    int m_port = 0;
    std::jthread m_thread;
};

} // namespace mazerace::test
