// Health, metrics, the JSON API and the status page, over read-only HTTP on a thread of its own. See
// docs/hosts/http.md.
#pragma once

#include "server/host/Host.hpp"

namespace mazerace::server {

class WebServer {
public:
    /// Call it before host.run(), and destroy it before the host. An address of all zeros means everywhere, and a port
    /// of 0 any free one.
    static Result<std::unique_ptr<WebServer>> start(const Address& local, Host& host);

    /// Waits for no client.
    ~WebServer();
    WebServer(const WebServer&) = delete;
    WebServer& operator=(const WebServer&) = delete;

    std::uint16_t port() const;

private:
    struct Parts;
    explicit WebServer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace mazerace::server
