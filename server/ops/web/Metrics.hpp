// What Prometheus scrapes. Only the tick times are kept here; the rest is read from the host when asked for.
#pragma once

#include "server/host/Host.hpp"

namespace prometheus {
class Histogram;
}

namespace mazerace::server::web {

class Metrics {
public:
    static constexpr auto contentType = "text/plain; version=0.0.4; charset=utf-8";

    /// Before host.run().
    explicit Metrics(Host& host);

    std::string text(int browserViewers) const;

private:
    const Host& m_host;
    std::shared_ptr<prometheus::Histogram> m_tickSeconds; ///< Shared with the tick, which may outlive this.
    std::shared_ptr<prometheus::Histogram> m_tickCpuSeconds;
};

} // namespace mazerace::server::web
