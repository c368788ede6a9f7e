// The REST interface of the Agones SDK server, which runs beside this one in its pod. Every call waits for the answer.
#pragma once

#include "common/base/Result.hpp"
#include "server/ops/agones/Lifecycle.hpp"

#include <memory>

namespace httplib {
class Client;
}

namespace mazerace::server::agones {

class Sidecar {
public:
    Sidecar(std::uint16_t port, Duration patience);
    ~Sidecar();
    Sidecar(const Sidecar&) = delete;
    Sidecar& operator=(const Sidecar&) = delete;

    Result<GameServer> gameServer();
    Result<> ready();
    Result<> allocate();
    Result<> health();
    Result<> shutDown();

    /// Sets the Counter "players", which the GameServer must declare.
    Result<> countPlayers(int count, int capacity);

    /// Makes a call that is under way fail. Any thread may call it.
    void interrupt();

private:
    Result<> post(const std::string& path);

    std::unique_ptr<httplib::Client> m_client;
};

} // namespace mazerace::server::agones
