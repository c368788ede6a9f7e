#include "client/app/sessions/SoloSession.hpp"

#include "common/io/process/System.hpp"

namespace mazerace::client {
namespace {

constexpr Address inMemory{ipV4(127, 0, 0, 1), 1};
constexpr Duration longestFrame = 250ms;
constexpr Duration longestStep = 4ms;

} // namespace

SoloSession::SoloSession(const server::ServerConfig& config, const protocol::Hello& hello, const net::Faults& faults,
                         const net::KeyPair& identity, std::optional<storage::Database> database)
    : m_random(io::entropy()),
      m_realTime(io::now()),
      m_server(config, net::makeKeyPair(m_random), m_random.split(), m_now),
      m_storage(std::move(database), server::playersReplaySpace),
      m_client({{"", {inMemory}}, hello}, identity, m_random.split(), m_now),
      m_up(faults, m_random.split()),
      m_down(faults, m_random.split()) {
    // There is nobody to wait for, so the handshake and the lobby pass in no time.
    while (hello.ready && m_client.match() == nullptr && m_client.status() != ConnectionStatus::Failed) {
        step(longestStep, holding({}));
    }
    m_server.offloadWith(std::bind_front(&io::BackgroundThreads::post, &m_background));
}

SoloSession::~SoloSession() {
    for (const server::PlayerStatus& player : m_server.players()) {
        m_server.kick(player.identity, {}); // To stop the server first would make quitting free.
    }
    m_server.shutDown();
    m_storage.exchange(m_server);
}

ClientFrame SoloSession::advance(const InputSource& inputSource, bool paused) {
    const Time realTime = io::now();
    const Duration frame = std::min(realTime - std::exchange(m_realTime, realTime), longestFrame);
    for (Duration left = paused ? 0s : frame; left > 0s; left -= longestStep) {
        step(std::min(left, longestStep), inputSource);
    }
    return m_client.takeFrame();
}

Duration SoloSession::hurry() {
    m_realTime -= longestFrame;
    return longestFrame;
}

void SoloSession::step(Duration elapsed, const InputSource& inputSource) {
    m_now += elapsed;
    std::vector<Datagram> sent;
    const auto carry = [&](net::FaultyLink& link, auto& receiver) {
        for (Datagram& datagram : std::exchange(sent, {})) {
            link.push(std::move(datagram), m_now);
        }
        while (const std::optional<Datagram> datagram = link.poll(m_now)) {
            receiver.handleDatagram(inMemory, datagram->bytes, m_now);
        }
    };
    m_client.update(m_now, inputSource, sent);
    carry(m_up, m_server);
    m_background.collect();
    m_server.update(m_now, sent);
    carry(m_down, m_client);
    m_server.takeLog();
    m_storage.exchange(m_server);
}

} // namespace mazerace::client
