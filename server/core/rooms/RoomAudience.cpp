#include "server/core/rooms/RoomAudience.hpp"

#include "server/core/match/MatchReports.hpp"

namespace mazerace::server {
namespace {

NonRacers nonRacersOf(const Match& match, const RoomMembers& members) {
    NonRacers nonRacers;
    for (const Member& member : members) {
        if (!member.peer) {
            continue;
        }
        if (member.seat ? match.sitsOut(*member.seat) : member.ready) {
            nonRacers.waiting.push_back({*member.peer, member.caster});
        } else if (member.seat && !member.bot && match.floorRunning() &&
                   match.world().scores.at(*member.seat).isDone()) {
            nonRacers.finished.push_back(*member.peer);
        }
    }
    return nonRacers;
}

} // namespace

int RoomAudience::size() const {
    int count = m_spectators.size() + static_cast<int>(m_waitingCount);
    for (const SpectatorBroadcaster::Relay& relay : m_spectators.relays()) {
        count += relay.browsers;
    }
    return count;
}

bool RoomAudience::tick(std::int64_t serverTick, const Match* match, const RoomMembers& members,
                        const RoomSettings& settings, Outbox& outbox) {
    const bool switchesDelay = match == nullptr && m_entries.empty() && !m_spectators.showingEarlierMatch() &&
                               !m_spectators.hasPolicyOf(settings);
    if (switchesDelay) {
        m_spectators.adoptPolicy(settings, outbox);
    }
    if (!m_heldChat.empty() && (match == nullptr || !match->floorRunning())) {
        releaseChat(members, outbox);
    }
    NonRacers nonRacers = match != nullptr ? nonRacersOf(*match, members) : NonRacers{};
    if (settings.secretMazes()) {
        nonRacers.finished.clear();
    }
    const std::vector<PeerId> unseeing = m_spectators.tick(nonRacers, std::exchange(m_entries, {}), outbox);
    if (match != nullptr && !unseeing.empty() && serverTick % ticksPerSecond == 0) {
        outbox.tellAll(unseeing, protocol::encode(scoreboardOf(match->world(), match->seats())));
    }
    return std::exchange(m_waitingCount, nonRacers.waiting.size()) != nonRacers.waiting.size() || switchesDelay;
}

std::vector<PeerId> RoomAudience::everyone(const RoomMembers& members) const {
    std::vector<PeerId> peers = members.peers();
    std::ranges::transform(m_spectators.spectators(), std::back_inserter(peers), &Viewer::peer);
    return peers;
}

void RoomAudience::releaseChat(const RoomMembers& members, Outbox& outbox) {
    const std::vector<PeerId> present = everyone(members);
    for (HeldLine& line : std::exchange(m_heldChat, {})) {
        std::erase_if(line.racers, [&](PeerId racer) { return std::ranges::count(present, racer) == 0; });
        outbox.tellAll(line.racers, line.notice);
    }
}

void RoomAudience::relayChat(PeerId speaker, const std::string& text, const Match* match, const RoomMembers& members,
                             Outbox& outbox) {
    const auto racing = [&](PeerId someone) {
        const std::optional<Seat> seat =
            m_spectators.nameOf(someone) == nullptr ? members.at(someone).seat : std::nullopt;
        return seat && !match->world().scores.at(*seat).isDone();
    };
    const std::string* spectator = m_spectators.nameOf(speaker);
    const bool hushed = match != nullptr && match->floorRunning() && !racing(speaker);

    const std::string& name = spectator != nullptr ? *spectator : members.at(speaker).who.name;
    HeldLine line{protocol::encode(protocol::ChatLine{name, text, hushed || spectator != nullptr})};
    std::vector<PeerId> hearers;
    for (const PeerId peer : everyone(members)) {
        (hushed && racing(peer) ? line.racers : hearers).push_back(peer);
    }
    outbox.tellAll(hearers, line.notice);
    if (!line.racers.empty()) {
        m_heldChat.erase(m_heldChat.begin(), m_heldChat.begin() + (m_heldChat.size() < maxHeldLines ? 0 : 1));
        m_heldChat.push_back(std::move(line));
    }
}

} // namespace mazerace::server
