// The real server core and the real client core, with their datagrams passed in memory. They share a clock of their
// own, so a pause or a stalled window stops both, and neither can tell.
#pragma once

#include "client/app/sessions/Session.hpp"
#include "common/io/threads/BackgroundThreads.hpp"
#include "common/net/FaultyLink.hpp"
#include "server/host/StorageThread.hpp"

namespace mazerace::client {

class SoloSession final : public Session {
public:
    SoloSession(const server::ServerConfig& config, const protocol::Hello& hello, const net::Faults& faults,
                const net::KeyPair& identity, std::optional<storage::Database> database);

    /// Stores what there is of a running match.
    ~SoloSession() override;

    ClientFrame advance(const InputSource& inputSource, bool paused) override;
    Duration hurry() override;
    void withClient(const std::function<void(Client&, Time)>& act) override { act(m_client, m_now); }

private:
    void step(Duration elapsed, const InputSource& inputSource);

    Random m_random;
    Time m_now;
    Time m_realTime;
    io::BackgroundThreads m_background{1};
    server::Server m_server;
    server::StorageThread m_storage;
    Client m_client;
    net::FaultyLink m_up;
    net::FaultyLink m_down;
};

} // namespace mazerace::client
