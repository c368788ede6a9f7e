// The REST interface of the Agones SDK server, which runs beside this one in its pod. Every call waits for the answer.
#pragma once

#include "common/base/Result.hpp"
#include "common/base/Time.hpp"
#include "server/ops/agones/GameServer.hpp"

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

    /// The GameServer must declare it.
    Result<> setCounter(const std::string& name, const Counter& counter);

    /// Makes a call that is under way fail. Any thread may call it.
    void interrupt();

private:
    Result<> post(const std::string& path);

    std::unique_ptr<httplib::Client> m_client;
};

} // namespace mazerace::server::agones
