#include "server/core/ClientTable.hpp"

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
    m_guests.add(peer, std::make_unique<Guest>(Guest{.arrival = arrival, .ip = ip, .roomlessSince = now}));
    m_inputs.add(peer, arrival.inputs);
    m_identities.emplace(fingerprint, peer);
}

std::unique_ptr<Guest> ClientTable::take(PeerId peer) {
    std::unique_ptr<Guest> guest = m_guests.take(peer);
    if (guest) {
        m_inputs.take(peer);
        m_identities.erase({guest->arrival.id.identity, peer});
    }
    return guest;
}

int ClientTable::count(bool (Guest::*test)() const) const {
    return static_cast<int>(
        std::ranges::count_if(m_guests, [&](const auto& entry) { return std::invoke(test, *entry.second); }));
}

std::string ClientTable::ownNameOf(const Arrival& arrival) const {
    for (auto entry = m_identities.lower_bound({arrival.id.identity, 0});
         entry != m_identities.end() && entry->first == arrival.id.identity; ++entry) {
        const Guest& other = m_guests.at(entry->second);
        if (other.welcomed && !other.arrival.spectator && (other.room == nullptr || !other.room->isPrivate())) {
            return other.arrival.ownName;
        }
    }
    return arrival.name;
}

std::map<PeerId, PlayerStatus> ClientTable::players() const {
    std::map<PeerId, PlayerStatus> players;
    for (const auto& [peer, entry] : m_guests) {
        if (const Guest& guest = *entry; guest.welcomed) {
            players[peer] = {.name = guest.nameInRoom(),
                             .identity = guest.arrival.id.identity,
                             .room = guest.room != nullptr ? guest.room->label() : "",
                             .bot = guest.arrival.bot,
                             .spectator = guest.room != nullptr && !guest.playing()};
        }
    }
    return players;
}

void ClientTable::announce(const protocol::Notice& notice) {
    for (const auto& [peer, guest] : m_guests) {
        if (guest->welcomed) {
            m_outbox->tell(peer, notice);
        }
    }
}

void ClientTable::tellIdentity(const std::string& identity, const protocol::Notice& notice) {
    for (auto entry = m_identities.lower_bound({identity, 0}); entry != m_identities.end() && entry->first == identity;
         ++entry) {
        if (m_guests.at(entry->second).welcomed) {
            m_outbox->tell(entry->second, notice);
        }
    }
}

void ClientTable::leaveRoom(Guest& guest) {
    if (Room* room = std::exchange(guest.room, nullptr)) {
        m_directory->visit(*room, [&] { room->leave(guest.arrival); });
    }
}

void ClientTable::refuse(PeerId peer, const protocol::Refusal& refusal, Time now) {
    const std::unique_ptr<Guest> guest = take(peer);
    LogLine::Fields fields = guest->room != nullptr ? guest->room->logFields() : LogLine::Fields{};
    fields.insert(fields.end(), {{"player", guest->nameInRoom()},
                                 {"identity", guest->arrival.id.identity},
                                 {"code", std::string(protocol::nameOf(refusal.reason))}});
    leaveRoom(*guest);
    ++m_refusals;
    if (!m_shuttingDown && m_refusalNotes.take(now)) {
        m_outbox->note(LogLine::info(
            "refused", fmt::format("turned away \"{}\": {}", guest->arrival.name, refusal.text), std::move(fields)));
    }
    m_outbox->tell(peer, refusal);
    m_outbox->letters.back().last = true;
}

int ClientTable::refuseAll(const std::function<std::optional<protocol::Refusal>(const Guest&)>& reasonFor, Time now) {
    std::map<PeerId, protocol::Refusal, std::greater<>> refusals; // The newest are the cheapest to remove.
    for (const auto& [peer, guest] : m_guests) {
        if (std::optional<protocol::Refusal> refusal = reasonFor(*guest)) {
            refusals.emplace(peer, std::move(*refusal));
        }
    }
    for (const auto& [peer, refusal] : refusals) {
        refuse(peer, refusal, now);
    }
    return static_cast<int>(refusals.size());
}

bool ClientTable::displace(const Guest& newcomer, const std::function<bool(const Guest&)>& competes, Time now) {
    FairShare held;
    std::vector<const Guest*> rivals;
    for (const auto& [peer, guest] : m_guests) {
        if (competes(*guest)) {
            held.add(rivals.emplace_back(guest.get())->holder());
        }
    }
    const auto lead = [&](const Guest* rival) { return held.lead(rival->holder(), newcomer.holder()); };
    const auto loser = std::ranges::max_element(rivals, {}, lead);
    if (loser == rivals.end() || lead(*loser) < FairShare::enoughToYield) {
        return false;
    }
    refuse((*loser)->arrival.peer, crowdedOut(), now);
    return true;
}

void ClientTable::shutDown() {
    m_shuttingDown = true;
    refuseAll([](const Guest&) { return goingDown(); }, {});
}

} // namespace mazerace::server
