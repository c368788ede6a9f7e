#include "server/core/RoomAudience.hpp"

#include "server/core/MatchReports.hpp"

namespace mazerace::server {
namespace {

Onlookers onlookersOf(const Match& match, const Lineup& lineup) {
    Onlookers onlookers;
    for (const Member& member : lineup) {
        if (!member.peer) {
            continue;
        }
        if (member.seat ? match.sitsOut(*member.seat) : member.ready) {
            onlookers.waiting.push_back({*member.peer, member.caster});
        } else if (member.seat && !member.bot && match.floorRunning() &&
                   match.world().scores.at(*member.seat).isDone()) {
            onlookers.finished.push_back(*member.peer);
        }
    }
    return onlookers;
}

} // namespace

bool RoomAudience::tick(std::int64_t serverTick, const Match* match, const Lineup& lineup, const RoomSettings& settings,
                        Outbox& outbox) {
    const bool switchesDelay = match == nullptr && m_shots.empty() && !m_gallery.showingEarlierMatch() &&
                               m_gallery.seesLive({}) != settings.liveSpectators();
    if (switchesDelay) {
        m_gallery.showAllLive(settings.liveSpectators(), outbox);
    }
    const Onlookers onlookers = match != nullptr ? onlookersOf(*match, lineup) : Onlookers{};
    const std::vector<PeerId> unseeing = m_gallery.tick(onlookers, std::exchange(m_shots, {}), outbox);
    if (match != nullptr && !unseeing.empty() && serverTick % ticksPerSecond == 0) {
        outbox.tellAll(unseeing, protocol::encode(scoreboardOf(match->world(), match->seats())));
    }
    return std::exchange(m_waitingCount, onlookers.waiting.size()) != onlookers.waiting.size() || switchesDelay;
}

void RoomAudience::relayChat(PeerId speaker, const std::string& text, const Match* match, const Lineup& lineup,
                             Outbox& outbox) const {
    const auto racing = [&](PeerId someone) {
        const std::optional<Seat> seat = m_gallery.nameOf(someone) == nullptr ? lineup.at(someone).seat : std::nullopt;
        return seat && !match->world().scores.at(*seat).isDone();
    };
    const std::string* spectator = m_gallery.nameOf(speaker);
    const bool hushed = match != nullptr && match->floorRunning() && !racing(speaker);

    std::vector<PeerId> hearers = lineup.peers();
    std::erase_if(hearers, [&](PeerId member) { return hushed && racing(member); });
    std::ranges::transform(m_gallery.spectators(), std::back_inserter(hearers), &Viewer::peer);
    const std::string& name = spectator != nullptr ? *spectator : lineup.at(speaker).who.name;
    outbox.tellAll(hearers, protocol::encode(protocol::ChatLine{name, text, hushed || spectator != nullptr}));
}

} // namespace mazerace::server
