#include "server/core/cups/CupClients.hpp"

#include "server/core/clients/JoinCheck.hpp"

namespace mazerace::server {

Result<> CupClients::signUp(ConnectedClient& client, bool entered, Time now) {
    const Arrival& arrival = client.arrival;
    if (!client.lookups.take(now)) {
        return failure("too many requests; wait a moment");
    }
    if (m_cups->isOpen() && entered) {
        if (const auto refusal = checkMode(client.modes, *findMode(m_cups->cup()->rules.match.mode))) {
            return failure(refusal->text);
        }
    }
    return (entered ? m_cups->signUp({arrival.id.identity, arrival.name, arrival.bot}, arrival.network)
                    : m_cups->withdraw(arrival.id.identity))
        .map([&] { tellTable(client); });
}

void CupClients::tell(const ConnectedClient& client, protocol::CupTable table) {
    if (const auto own = std::ranges::find(table.rows, seedOf(client), &protocol::CupTable::Row::seed);
        own != table.rows.end()) {
        own->you = true;
    }
    m_outbox->tell(client.arrival.peer, table);
}

void CupClients::tellTable(const ConnectedClient& client) {
    if (std::optional<protocol::CupTable> table = m_cups->table()) {
        tell(client, std::move(*table));
    }
}

void CupClients::follow(Time now) {
    for (std::string& news : m_cups->takeNews()) {
        m_clients->announce(protocol::ChatLine{{}, std::move(news)});
    }
    const bool tableDue = m_toldRevision != m_cups->revision() && m_broadcasts.take(now);
    if (!tableDue && m_cups->heats().empty()) {
        return;
    }
    std::vector<PeerId> entrants;
    std::vector<PeerId> others;
    m_clients->forEachWelcomed([&](const ConnectedClient& client) {
        (seedOf(client) != 0 ? entrants : others).push_back(client.arrival.peer);
    });
    m_toldRevision = tableDue ? m_cups->revision() : m_toldRevision;
    const std::optional<protocol::CupTable> table = tableDue ? m_cups->table() : std::nullopt;
    if (table) {
        m_outbox->tellAll(others, protocol::encode(*table));
    }
    for (const PeerId peer : entrants) {
        if (table) {
            tell(m_clients->at(peer), *table);
        }
        call(m_clients->at(peer), now);
    }
}

/// Nobody is taken out of a match, which would count as leaving it.
void CupClients::call(ConnectedClient& client, Time now) {
    const std::span<Room* const> heats = m_cups->heats();
    if (heats.empty() || seedOf(client) == 0 || client.cupCall == m_cups->call() || client.racing() ||
        (client.arrival.spectator && client.arrival.caster)) {
        return;
    }
    const auto own =
        std::ranges::find_if(heats, [&](const Room* heat) { return !heat->checkSeatFor(client.arrival.id.identity); });
    const bool watches = own == heats.end();
    const bool atLeisure = client.room == nullptr || (client.room->isHeat() && client.room != heats.front());
    if (watches && (heats.size() > 1 || !atLeisure)) {
        return;
    }
    client.cupCall = m_cups->call();
    Room* room = watches ? heats.front() : *own;
    if (m_requests->moveTo(client, room, watches, now) && !watches && client.arrival.bot) {
        m_directory->visit(*room, [&] { room->setReady(client.arrival.peer, true); });
    }
}

} // namespace mazerace::server
