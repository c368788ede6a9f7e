// Keeps Agones told how this server is, from a thread of its own. See docs/hosts/kubernetes.md.
#pragma once

#include "server/host/Host.hpp"

namespace mazerace::server {

class AgonesLink {
public:
    /// From AGONES_SDK_HTTP_PORT. Nothing when that is unset.
    static Result<std::optional<std::uint16_t>> sidecarPort();

    /// Null when AGONES_SDK_HTTP_PORT is unset. The logger is called from the link's thread.
    static Result<std::unique_ptr<AgonesLink>> start(Host& host, Host::Logger logger);

    /// Reports the shutdown, in under a second even if the sidecar hangs.
    ~AgonesLink();
    AgonesLink(const AgonesLink&) = delete;
    AgonesLink& operator=(const AgonesLink&) = delete;

private:
    class Reporter;
    explicit AgonesLink(std::unique_ptr<Reporter> reporter);

    std::unique_ptr<Reporter> m_reporter;
};

} // namespace mazerace::server
