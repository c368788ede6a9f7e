#include "server/ops/Health.hpp"

#include "common/io/System.hpp"

namespace mazerace::server {

bool isHealthy(const Host& host) {
    constexpr Duration longestStall = 2s;
    return io::now() - host.vitals().lastTickAt < longestStall;
}

} // namespace mazerace::server
