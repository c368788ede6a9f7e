// The part of Agones's GameServer resource that matters here.
#pragma once

#include <optional>
#include <string>

namespace mazerace::server::agones {

struct Counter {
    int count = 0;
    int capacity = 0;

    bool operator==(const Counter&) const = default;
};

struct GameServer {
    std::string state;            ///< Such as "Scheduled", "Ready" or "Allocated".
    std::string lastAllocated;    ///< Changes with every allocation, even of a server that is Allocated already.
    std::optional<Counter> rooms; ///< If the fleet declares it.
};

} // namespace mazerace::server::agones
