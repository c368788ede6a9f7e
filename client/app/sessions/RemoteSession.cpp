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
    const std::optional<Result<std::vector<Address>>> answer = m_lookup.poll();
    if (!answer) {
        return {};
    }
    return answer
        ->and_then([&](const std::vector<Address>& addresses) {
            const Destination destination{io::toString(m_options.server), addresses,
                                          m_options.known ? m_options.known->fingerprintOf(m_options.server)
                                                          : std::nullopt};
            return SocketClient::open(m_loop, {destination, m_options.hello, m_options.readyAgainAfter},
                                      m_options.identity, m_options.faults);
        })
        .map([&](std::unique_ptr<SocketClient> link) { m_link = std::move(link); });
}

Result<> RemoteSession::rememberKey() {
    const std::optional<std::string>& trusted = m_link->client().link().destination().fingerprint;
    if (!m_options.known || !trusted || trusted == m_options.known->fingerprintOf(m_options.server)) {
        return {};
    }
    return m_options.known->remember(m_options.server, *trusted);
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
        return {
            .status = ConnectionStatus::Failed, .address = io::toString(m_options.server), .problem = m_error->message};
    }
    if (!m_link) {
        return {.status = ConnectionStatus::Connecting, .address = io::toString(m_options.server)};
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
