// The part of a Room that faces those who are not racing.
#include "server/core/Room.hpp"

namespace mazerace::server {

Onlookers Room::onlookers() const {
    Onlookers onlookers;
    for (const Member& member : m_lineup) {
        if (!m_match || !member.peer) {
            continue;
        }
        if (member.seat ? m_match->sitsOut(*member.seat) : member.ready) {
            onlookers.waiting.push_back({*member.peer, member.caster});
        } else if (member.seat && !member.bot && m_match->floorRunning() &&
                   m_match->world().scores.at(*member.seat).isDone()) {
            onlookers.finished.push_back(*member.peer);
        }
    }
    return onlookers;
}

void Room::collectRecording() {
    std::ranges::move(m_match->takeShots(), std::back_inserter(m_shots));
    if (std::optional<Bytes> chunk = m_match->takeReplayChunk(); chunk && mode().traits().listed) {
        m_outbox.errands.emplace_back(ReplayChunk{m_match->id(), m_settings.match.mode, std::move(*chunk)});
    }
}

void Room::showAudience() {
    if (!m_match && m_shots.empty() && !m_gallery.showingEarlierMatch() &&
        m_gallery.seesLive({}) != m_settings.liveSpectators()) {
        m_gallery.showAllLive(m_settings.liveSpectators(), m_outbox);
        m_stateChanged = true;
    }
    const Onlookers now = onlookers();
    const std::vector<PeerId> unseeing = m_gallery.tick(now, std::exchange(m_shots, {}), m_outbox);
    if (m_match && !unseeing.empty() && m_serverTick % ticksPerSecond == 0) {
        m_outbox.tellAll(unseeing, protocol::encode(m_match->scoreboard()));
    }
    if (std::exchange(m_waitingCount, now.waiting.size()) != now.waiting.size()) {
        m_stateChanged = true;
    }
}

void Room::say(PeerId peer, const std::string& text) {
    const auto racing = [&](PeerId someone) {
        const std::optional<Seat> seat =
            m_gallery.nameOf(someone) == nullptr ? m_lineup.at(someone).seat : std::nullopt;
        return seat && !m_match->world().scores.at(*seat).isDone();
    };
    const std::string* spectator = m_gallery.nameOf(peer);
    const bool hushed = m_match && m_match->floorRunning() && !racing(peer);

    std::vector<PeerId> hearers = peers();
    std::erase_if(hearers, [&](PeerId member) { return hushed && racing(member); });
    std::ranges::transform(m_gallery.spectators(), std::back_inserter(hearers), &Viewer::peer);
    const std::string& name = spectator != nullptr ? *spectator : m_lineup.at(peer).who.name;
    m_outbox.tellAll(hearers, protocol::encode(protocol::ChatLine{name, text, hushed || spectator != nullptr}));
}

} // namespace mazerace::server
