// A client on a real socket. A thread of its own reads the socket between frames, and keeps the connection alive
// when no frames come, as while a window is being dragged.
#pragma once

#include "client/app/sessions/Session.hpp"
#include "client/link/Invites.hpp"
#include "client/link/SocketClient.hpp"
#include "client/profile/KnownServers.hpp"

#include <mutex>
#include <thread>

namespace mazerace::client {

struct RemoteOptions {
    Invite server;
    net::KeyPair identity;
    protocol::Hello hello;
    std::optional<Duration> readyAgainAfter;
    net::Faults faults;
    std::optional<KnownServers> known; ///< With none, no key is checked or remembered.
};

class RemoteSession final : public Session {
public:
    explicit RemoteSession(RemoteOptions options);
    ~RemoteSession() override;

    ClientFrame advance(const InputSource& inputSource, bool paused) override;
    void withClient(const std::function<void(Client&, Time)>& act) override;

private:
    Result<> connectOnceResolved();
    Result<> rememberKey();
    void tend();

    RemoteOptions m_options;
    DestinationLookup m_lookup;
    std::optional<Error> m_error;
    std::string m_remembered; ///< The last key that was put among the known servers, or found there.

    std::mutex m_mutex; ///< Guards the next three.
    io::EventLoop m_loop;
    std::unique_ptr<SocketClient> m_link;
    Time m_lastFrame;
    std::jthread m_thread;
};

} // namespace mazerace::client
