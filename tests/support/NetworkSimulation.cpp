#include "tests/support/NetworkSimulation.hpp"

namespace mazerace::test {

Player::Player(client::ClientOptions clientOptions, Random random, Time now)
    : Node(random.split()),
      options(std::move(clientOptions)),
      identity(net::makeKeyPair(random)),
      m_random(random.split()) {
    restart(now);
}

void Player::restart(Time now) {
    client.emplace(options, identity, m_random.split(), clockAt(now));
    m_brain.reset();
}

void Player::receive(ByteView bytes, Time now) {
    if (client) {
        client->handleDatagram(serverAddress, bytes, now);
        std::ranges::move(client->takeNotices(), std::back_inserter(notices));
    }
}

void Player::frame(Time now, std::vector<Datagram>& out) {
    const auto think = [&](const View& view, const std::shared_ptr<const KnownMaze>& maze) -> std::optional<Input> {
        if (inputSource) {
            return inputSource(view, maze);
        }
        if (std::exchange(m_brainMatch, client->matchesEntered()) != client->matchesEntered() || !m_brain) {
            m_brain = bots::makeBrain(client->match()->mode().name(), skill, m_random.split());
        }
        return m_brain->decide(view, maze);
    };
    if (client) {
        client->update(now, think, out);
    }
}

const protocol::Results* Player::matchResults() const {
    const auto* results = last<protocol::Results>();
    return results != nullptr && results->matchOver ? results : nullptr;
}

NetworkSimulation::NetworkSimulation(const std::string& seed, server::ServerConfig config)
    : m_random(seed, "simulation"), m_config(std::move(config)) {
    restartServer(false);
}

void NetworkSimulation::restartServer(bool sameKey) {
    m_key = sameKey ? m_key : net::makeKeyPair(m_random);
    m_server = std::make_unique<server::Server>(m_config, m_key, m_random.split(), m_now);
    if (storedCup) {
        m_server->cups().resume(*storedCup);
    }
}

void NetworkSimulation::setDate(std::int64_t unixTime) {
    m_config.room.unixTime = [this, unixTime, since = m_now] { return unixTime + (m_now - since) / 1s; };
    restartServer(true);
}

Player& NetworkSimulation::joinWith(const protocol::Hello& hello, const net::Faults& faults) {
    Player& player = add(std::make_unique<Player>(client::ClientOptions{{"the server", {serverAddress}}, hello},
                                                  m_random.split(), m_now));
    player.setFaults(faults);
    m_players.push_back(&player);
    return player;
}

void NetworkSimulation::adopt(std::unique_ptr<Node> node) {
    // Everyone is behind one router, unless a test moves them.
    node->address = {ipV4(198, 51, 100, 1), static_cast<std::uint16_t>(10'000 + m_nodes.size())};
    node->nextFrame = m_now + Duration(m_random.below(16'000));
    m_nodes.push_back(std::move(node));
}

void NetworkSimulation::runServer() {
    std::vector<Datagram> sent;
    m_server->update(m_now, sent);

    for (const server::LogLine& line : m_server->takeLog()) {
        log += line.text;
        for (const auto& [name, value] : line.fields) {
            if (const auto* text = std::get_if<std::string>(&value)) {
                log += std::string(" ") + name + '=' + *text;
            }
        }
        log += '\n';
    }
    for (server::StorageTask& task : m_server->takeStorageTasks()) {
        if (auto* report = std::get_if<replay::MatchReport>(&task)) {
            reports.push_back(std::move(*report));
        } else if (const auto* chunk = std::get_if<server::ReplayChunk>(&task)) {
            Bytes& entries = replayEntries[chunk->match];
            entries.insert(entries.end(), chunk->entries.begin(), chunk->entries.end());
        } else if (const auto* note = std::get_if<community::Note>(&task)) {
            notes.push_back(*note);
        } else if (const auto* cup = std::get_if<community::Cup>(&task)) {
            storedCup = *cup;
        } else if (std::holds_alternative<server::RatingsQuestion>(task)) {
            m_server->answerRatings(ratings);
        }
    }
    for (Datagram& datagram : sent) {
        const auto node = std::ranges::find(m_nodes, datagram.address, &Node::address);
        if (node == m_nodes.end()) {
            continue;
        }
        std::vector<Datagram> copies{std::move(datagram)};
        if ((*node)->meddleDown) {
            (*node)->meddleDown(copies);
        }
        for (Datagram& copy : copies) {
            (*node)->down.push(std::move(copy), m_now);
        }
    }
    if (afterServerTick) {
        afterServerTick();
    }
}

void NetworkSimulation::runNode(Node& node) {
    while (const std::optional<Datagram> datagram = node.down.poll(m_now)) {
        node.receive(datagram->bytes, node.clockAt(m_now));
    }
    if (m_now >= node.nextFrame) {
        node.nextFrame = m_now + node.frameTime;
        std::vector<Datagram> sent;
        node.frame(node.clockAt(m_now), sent);
        if (node.meddleUp) {
            node.meddleUp(sent);
        }
        for (Datagram& datagram : sent) {
            node.up.push({node.address, std::move(datagram.bytes)}, m_now);
        }
    }
    while (const std::optional<Datagram> datagram = node.up.poll(m_now)) {
        m_server->handleDatagram(datagram->address, datagram->bytes, m_now);
    }
}

void NetworkSimulation::step() {
    Time next = m_server->nextTickAt();
    for (const auto& node : m_nodes) {
        next =
            std::min({next, node->nextFrame, node->up.nextDue().value_or(next), node->down.nextDue().value_or(next)});
    }
    m_now = std::max(m_now, next);
    if (m_now >= m_server->nextTickAt()) {
        runServer();
    }
    for (const auto& node : m_nodes) {
        runNode(*node);
    }
}

bool NetworkSimulation::runUntil(const std::function<bool()>& done, Duration limit) {
    for (const Time deadline = m_now + limit; !done(); step()) {
        if (m_now >= deadline) {
            return false;
        }
    }
    return true;
}

void NetworkSimulation::run(Duration duration) {
    runUntil([] { return false; }, duration);
}

bool NetworkSimulation::runMatch(Duration limit) {
    const auto done = [](const Player* player) { return !player->client || player->matchResults() != nullptr; };
    return runUntil([&] { return std::ranges::all_of(m_players, done); }, limit);
}

const server::Match* NetworkSimulation::match() const {
    m_server->catchUp();
    const auto& rooms = m_server->directory().rooms();
    return rooms.empty() ? nullptr : rooms.front().match();
}

server::ServerConfig quickMatch(const std::string& seed, int players) {
    return {.room = {.match = {.seed = seed, .floors = 1, .mazeCells = 7}, .minPlayers = players}};
}

net::Faults link(Duration roundTrip, Duration jitter, double loss, double duplicates) {
    return {roundTrip / 2, jitter, loss, duplicates};
}

client::InputSource following(const Trail& route) {
    return [route, next = std::size_t{0}](const View& view, const auto& /*maze*/) mutable {
        const auto reached = [&](const RouteStep& step) {
            return step.maze == view.maze && within(centreOf(step.tile), view.position, 2 * pixelUnits);
        };
        while (next + 1 < route.size() && reached(route[next])) {
            ++next;
        }
        const Vec offset = centreOf(route[next].tile) - view.position;
        const auto past = [&](int distance) { return std::abs(distance) > view.tuning.speed ? distance : 0; };
        return route[next].maze == view.maze ? Input::keys(past(offset.x), past(offset.y)) : Input{};
    };
}

} // namespace mazerace::test
