#include "client/app/sessions/RemoteSession.hpp"

#include "common/io/process/System.hpp"

namespace mazerace::client {
namespace {

constexpr Duration tendInterval = 3ms;
constexpr Duration stallTime = 200ms;

} // namespace

RemoteSession::RemoteSession(RemoteOptions options)
    : m_options(std::move(options)),
      m_lookup(m_options.server),
      m_lastFrame(io::now()),
      m_thread([this](const std::stop_token& stop) {
          while (!stop.stop_requested()) {
              tend();
              std::this_thread::sleep_for(tendInterval);
          }
      }) {}

RemoteSession::~RemoteSession() {
    const std::scoped_lock lock(m_mutex);
    if (m_link) {
        m_link->leave();
        m_link.reset();
    }
}

void RemoteSession::tend() {
    const std::scoped_lock lock(m_mutex);
    if (!m_link) {
        return;
    }
    m_loop.runUntil(io::now());
    m_link->passDelayed();
    if (io::now() - m_lastFrame > stallTime) {
        m_link->update(holding({}));
    }
}

Result<> RemoteSession::connectOnceResolved() {
    std::optional<Result<Destination>> answer = m_lookup.poll();
    if (!answer) {
        return {};
    }
    return answer
        ->and_then([&](Destination& destination) {
            if (m_options.known && !destination.onlyThatKey) {
                destination.fingerprint = m_options.known->fingerprintOf(m_options.server.addresses.front());
            }
            return SocketClient::open(m_loop, {destination, m_options.hello, m_options.readyAgainAfter, true},
                                      m_options.identity, m_options.faults);
        })
        .map([&](std::unique_ptr<SocketClient> link) { m_link = std::move(link); });
}

/// A link can do nothing but join. So its key is kept only for the address that answered, and replaces no other.
Result<> RemoteSession::rememberKey() {
    const ServerConnection& link = m_link->client().link();
    const Destination& destination = link.destination();
    if (!m_options.known || !destination.fingerprint || destination.fingerprint == m_remembered ||
        (destination.onlyThatKey && link.state() != ServerConnection::State::Joined)) {
        return {};
    }
    m_remembered = *destination.fingerprint;
    const io::HostPort server = io::parseHostPort(destination.label).value();
    const std::optional<std::string> before = m_options.known->fingerprintOf(server);
    return before == m_remembered || (before && destination.onlyThatKey)
               ? Result<>{}
               : m_options.known->remember(server, m_remembered);
}

ClientFrame RemoteSession::advance(const InputSource& inputSource, bool /*paused*/) {
    const std::scoped_lock lock(m_mutex);
    m_lastFrame = io::now();
    if (!m_error) {
        if (const Result<> done = m_link ? rememberKey() : connectOnceResolved(); !done) {
            m_error = done.error();
        }
    }
    if (m_error) {
        return {.status = ConnectionStatus::Failed,
                .address = io::toString(m_options.server.addresses.front()),
                .problem = m_error->message};
    }
    if (!m_link) {
        return {.status = ConnectionStatus::Connecting, .address = io::toString(m_options.server.addresses.front())};
    }
    m_loop.runUntil(io::now());
    m_link->update(inputSource);
    return m_link->client().takeFrame();
}

void RemoteSession::withClient(const std::function<void(Client&, Time)>& act) {
    const std::scoped_lock lock(m_mutex);
    if (m_link) {
        act(m_link->client(), io::now());
    }
}

} // namespace mazerace::client
