#include "server/ops/admin/HealthProbe.hpp"

#include "common/io/sockets/HostNames.hpp"

#include <fmt/core.h>
#include <httplib.h>

namespace mazerace::server::admin {

Result<> checkHealthOverHttp(Address listening) {
    constexpr std::chrono::seconds patience(3);
    if (listening.ip == IpAddress{} || listening.ip == ipV4(0, 0, 0, 0)) {
        listening.ip = ipV4(127, 0, 0, 1);
    }
    const std::string where = io::toString(listening);
    return io::parseHostPort(where).and_then([&](const io::HostPort& name) -> Result<> {
        httplib::ClientImpl client(name.host, name.port);
        client.set_connection_timeout(patience);
        client.set_read_timeout(patience);
        const httplib::Result response = client.Get("/healthz");
        if (!response) {
            return failure(fmt::format("http://{}/healthz gives no answer", where));
        }
        if (response->status != 200) {
            return failure(fmt::format("http://{}/healthz answers {}", where, response->status));
        }
        return {};
    });
}

} // namespace mazerace::server::admin
