#include "server/ops/Health.hpp"

#include "common/io/process/System.hpp"

namespace mazerace::server {

bool isHealthy(const Host& host) {
    constexpr Duration longestStall = 2s;
    return io::now() - host.counters().lastTickAt < longestStall;
}

} // namespace mazerace::server
