#include "server/core/clients/ClientTable.hpp"

#include <fmt/core.h>

namespace mazerace::server {

protocol::Refusal goingDown() {
    return {protocol::Refusal::Reason::ShuttingDown, "the server is shutting down"};
}

protocol::Refusal crowdedOut() {
    return {protocol::Refusal::Reason::Full, "the server is full, and your address had more than its share of it"};
}

void ClientTable::add(PeerId peer, const net::Key& identity, const IpAddress& ip, Time now) {
    const std::string fingerprint = net::fingerprint(identity);
    const Arrival arrival{.peer = peer,
                          .id = {.identity = fingerprint},
                          .network = networkOf(ip),
                          .inputs = std::make_shared<InputLine>()};
    m_clients.add(
        peer, std::make_unique<ConnectedClient>(ConnectedClient{.arrival = arrival, .ip = ip, .roomlessSince = now}));
    m_inputs.add(peer, arrival.inputs);
    m_identities.emplace(fingerprint, peer);
}

std::unique_ptr<ConnectedClient> ClientTable::take(PeerId peer) {
    std::unique_ptr<ConnectedClient> client = m_clients.take(peer);
    if (client) {
        m_inputs.take(peer);
        m_identities.erase({client->arrival.id.identity, peer});
        noteVisit(*client);
    }
    return client;
}

void ClientTable::noteVisit(const ConnectedClient& client) {
    if (client.welcomed && m_config->hasAdmin) {
        m_outbox->storageTasks.emplace_back(
            community::Visit{m_config->room.unixTime(), client.arrival.id.identity, client.nameInRoom(), client.ip});
    }
}

int ClientTable::count(bool (ConnectedClient::*test)() const) const {
    return static_cast<int>(
        std::ranges::count_if(m_clients, [&](const auto& entry) { return std::invoke(test, *entry.second); }));
}

std::string ClientTable::ownNameOf(const Arrival& arrival) const {
    for (auto entry = m_identities.lower_bound({arrival.id.identity, 0});
         entry != m_identities.end() && entry->first == arrival.id.identity; ++entry) {
        const ConnectedClient& other = m_clients.at(entry->second);
        if (other.welcomed && !other.arrival.spectator && (other.room == nullptr || !other.room->isPrivate())) {
            return other.arrival.ownName;
        }
    }
    return arrival.name;
}

std::map<PeerId, PlayerStatus> ClientTable::players() const {
    std::map<PeerId, PlayerStatus> players;
    for (const auto& [peer, entry] : m_clients) {
        if (const ConnectedClient& client = *entry; client.welcomed) {
            players[peer] = {.name = client.nameInRoom(),
                             .identity = client.arrival.id.identity,
                             .room = client.room != nullptr ? client.room->label() : "",
                             .bot = client.arrival.bot,
                             .spectator = client.room != nullptr && !client.playing()};
        }
    }
    return players;
}

void ClientTable::forEachWelcomed(const std::function<void(const ConnectedClient&)>& act) const {
    for (const auto& [peer, client] : m_clients) {
        if (client->welcomed) {
            act(*client);
        }
    }
}

void ClientTable::announce(const protocol::Notice& notice) {
    forEachWelcomed([&](const ConnectedClient& client) { m_outbox->tell(client.arrival.peer, notice); });
}

void ClientTable::tellIdentity(const std::string& identity, const protocol::Notice& notice) {
    for (auto entry = m_identities.lower_bound({identity, 0}); entry != m_identities.end() && entry->first == identity;
         ++entry) {
        if (m_clients.at(entry->second).welcomed) {
            m_outbox->tell(entry->second, notice);
        }
    }
}

void ClientTable::leaveRoom(ConnectedClient& client) {
    if (Room* room = std::exchange(client.room, nullptr)) {
        m_directory->visit(*room, [&] { room->leave(client.arrival); });
    }
}

void ClientTable::refuse(PeerId peer, const protocol::Refusal& refusal, Time now) {
    const std::unique_ptr<ConnectedClient> client = take(peer);
    LogLine::Fields fields = client->room != nullptr ? client->room->logFields() : LogLine::Fields{};
    fields.insert(fields.end(), {{"player", client->nameInRoom()},
                                 {"identity", client->arrival.id.identity},
                                 {"code", std::string(protocol::nameOf(refusal.reason))}});
    leaveRoom(*client);
    ++m_refusals;
    if (!m_shuttingDown && m_refusalNotes.take(now)) {
        m_outbox->note(LogLine::info(
            "refused", fmt::format("turned away \"{}\": {}", client->arrival.name, refusal.text), std::move(fields)));
    }
    m_outbox->tell(peer, refusal);
    m_outbox->outgoing.back().last = true;
}

int ClientTable::refuseAll(const std::function<std::optional<protocol::Refusal>(const ConnectedClient&)>& reasonFor,
                           Time now) {
    std::map<PeerId, protocol::Refusal, std::greater<>> refusals; // The newest are the cheapest to remove.
    for (const auto& [peer, client] : m_clients) {
        if (std::optional<protocol::Refusal> refusal = reasonFor(*client)) {
            refusals.emplace(peer, std::move(*refusal));
        }
    }
    for (const auto& [peer, refusal] : refusals) {
        refuse(peer, refusal, now);
    }
    return static_cast<int>(refusals.size());
}

bool ClientTable::displace(const ConnectedClient& newcomer, const std::function<bool(const ConnectedClient&)>& competes,
                           Time now) {
    EvictionPolicy held;
    std::vector<const ConnectedClient*> rivals;
    for (const auto& [peer, client] : m_clients) {
        if (competes(*client)) {
            held.add(rivals.emplace_back(client.get())->holder());
        }
    }
    const auto lead = [&](const ConnectedClient* rival) { return held.lead(rival->holder(), newcomer.holder()); };
    const auto loser = std::ranges::max_element(rivals, {}, lead);
    if (loser == rivals.end() || lead(*loser) < EvictionPolicy::enoughToYield) {
        return false;
    }
    refuse((*loser)->arrival.peer, crowdedOut(), now);
    return true;
}

void ClientTable::shutDown() {
    m_shuttingDown = true;
    refuseAll([](const ConnectedClient&) { return goingDown(); }, {});
}

} // namespace mazerace::server
