// The real server core and real client cores in one process, on a seeded network, in made-up time that jumps from one
// event to the next. Minutes of play take milliseconds, and go the same way every time.
#pragma once

#include "client/core/Client.hpp"
#include "common/net/FaultyLink.hpp"
#include "server/core/Server.hpp"

namespace mazerace::test {

/// Anything that talks to the server, with its own link and its own clock.
class Node {
public:
    explicit Node(Random random) : up({}, random.split()), down({}, random.split()) {}
    virtual ~Node() = default;

    virtual void receive(ByteView bytes, Time now) = 0;
    virtual void frame(Time now, std::vector<Datagram>& out) = 0;

    void setFaults(const net::Faults& faults) {
        up.setFaults(faults);
        down.setFaults(faults);
    }

    Time clockAt(Time now) const {
        return clockStoppedAt.value_or(now + std::chrono::duration_cast<Duration>(now.time_since_epoch() * drift));
    }

    Address address;
    net::FaultyLink up;
    net::FaultyLink down;
    double drift = 0;
    std::optional<Time> clockStoppedAt;
    Duration frameTime = 16'500us;
    Time nextFrame;

    /// May add to or spoil what goes each way.
    std::function<void(std::vector<Datagram>&)> meddleUp;
    std::function<void(std::vector<Datagram>&)> meddleDown;
};

class Player final : public Node {
public:
    Player(client::ClientOptions clientOptions, Random random, Time now);

    void receive(ByteView bytes, Time now) override;
    void frame(Time now, std::vector<Datagram>& out) override;

    /// Loses everything but the identity, without a word to the server.
    void crash() { client.reset(); }
    void restart(Time now);

    client::ConnectionStatus status() const { return client->status(); }
    const View& view() const { return client->match()->predicted(); }
    bool racing() const { return client && client->match() != nullptr && view().stage.racingAt(view().tick); }

    /// The latest of a kind, or null.
    template <typename Notice>
    const Notice* last() const {
        const auto found = std::find_if(notices.rbegin(), notices.rend(),
                                        [](const auto& each) { return std::holds_alternative<Notice>(each); });
        return found != notices.rend() ? &std::get<Notice>(*found) : nullptr;
    }

    /// Null until a match has ended.
    const protocol::Results* matchResults() const;

    client::ClientOptions options;
    net::KeyPair identity;
    std::optional<client::Client> client;
    bots::Skill skill = bots::Skill::Expert;
    client::InputSource inputSource; ///< Instead of the skill.
    std::vector<protocol::Notice> notices;

private:
    Random m_random;
    std::unique_ptr<bots::Brain> m_brain;
    int m_brainMatch = 0;
};

constexpr Address serverAddress{ipV4(192, 0, 2, 1), 7460};

class NetworkSimulation {
public:
    NetworkSimulation(const std::string& seed, server::ServerConfig config);

    /// Ready from the start, unless the greeting says otherwise.
    Player& join(const std::string& name, const net::Faults& faults = {}) {
        return joinWith({.name = name, .ready = true}, faults);
    }
    Player& joinWith(const protocol::Hello& hello, const net::Faults& faults = {});

    template <typename Kind>
    Kind& add(std::unique_ptr<Kind> node) {
        Kind& added = *node;
        adopt(std::move(node));
        return added;
    }

    /// False if the time ran out first.
    bool runUntil(const std::function<bool()>& done, Duration limit = 60s);
    void run(Duration duration);

    /// Until every player who is running has a match's results.
    bool runMatch(Duration limit = 20min);

    /// A new process on the same address.
    void restartServer(bool sameKey);

    /// Restarts the server with a calendar that moves, and now stands at this Unix time.
    void setDate(std::int64_t unixTime);

    /// The first room's, brought up to the server's tick. Null between matches.
    const server::Match* match() const;
    const World& world() const { return match()->world(); }

    Time now() const { return m_now; }
    Random random() { return m_random.split(); }
    server::Server& server() { return *m_server; }
    server::ServerConfig& config() { return m_config; }
    std::string fingerprint() const { return net::fingerprint(m_key.publicKey); }
    const std::vector<Player*>& players() const { return m_players; }

    std::function<void()> afterServerTick;
    std::string log; ///< Each line is its sentence, and its fields of text as name=value.
    std::vector<replay::MatchReport> reports;
    std::map<protocol::MatchId, Bytes> replayEntries;
    std::vector<community::Note> notes;
    std::optional<community::Cup> storedCup; ///< A restart resumes it.
    std::map<std::string, int> ratings;      ///< By identity, for a cup's draw.

private:
    void adopt(std::unique_ptr<Node> node);
    void step();
    void runServer();
    void runNode(Node& node);

    Random m_random;
    server::ServerConfig m_config;
    net::KeyPair m_key;
    Time m_now;
    std::unique_ptr<server::Server> m_server;
    std::vector<std::unique_ptr<Node>> m_nodes;
    std::vector<Player*> m_players;
};

/// One small floor for this many players.
server::ServerConfig quickMatch(const std::string& seed, int players);

/// Half of the round trip each way.
net::Faults link(Duration roundTrip, Duration jitter = {}, double loss = 0, double duplicates = 0);

/// Walks a fixed list of tiles, standing on teleporters, whatever it sees.
client::InputSource following(const Trail& route);

constexpr net::Faults cutLink{.loss = 1};

} // namespace mazerace::test
