#include "server/core/Channel.hpp"

namespace mazerace::server {
namespace {

using Kind = replay::Shot::Kind;

constexpr std::size_t partBytes = 32 * 1024;

} // namespace

void Channel::tick(const std::vector<PeerId>& viewers, std::span<const replay::Shot> shots, Outbox& outbox) {
    std::vector<PeerId> gone;
    std::ranges::set_difference(m_viewers, viewers, std::back_inserter(gone));
    for (const PeerId peer : gone) {
        remove(peer, outbox);
    }
    for (const replay::Shot& shot : shots) {
        add(shot, outbox);
    }
    if (++m_ticksWaited >= sendTicks) {
        send(outbox);
    }
    if (viewers.size() != m_viewers.size()) {
        for (const PeerId peer : viewers) {
            if (!std::ranges::binary_search(m_viewers, peer)) {
                welcome(peer, outbox);
            }
        }
        m_viewers = viewers;
    }
}

void Channel::remove(PeerId peer, Outbox& outbox) {
    if (std::erase(m_viewers, peer) > 0) {
        outbox.tell(peer, protocol::Reel{.last = true});
    }
}

void Channel::add(const replay::Shot& shot, Outbox& outbox) {
    const auto forget = [&] {
        m_scenery.clear();
        m_history.clear();
        m_historyBytes = 0;
    };
    if (shot.kind == Kind::FloorStart || shot.kind == Kind::KeyFrame) {
        send(outbox);
        m_pendingBeginsWithKey = shot.kind == Kind::KeyFrame;
    }
    if (shot.kind == Kind::FloorStart) {
        forget();
    }
    if (shot.kind == Kind::FloorStart || shot.kind == Kind::Scenery) {
        outbox.tellAll(m_viewers, m_scenery.emplace_back(protocol::encode(protocol::Reel{{shot.take}})));
        return;
    }
    m_pending.takes.push_back(shot.take);
    if (shot.kind == Kind::MatchResults) {
        send(outbox);
        forget();
    }
}

void Channel::send(Outbox& outbox) {
    m_ticksWaited = 0;
    if (!m_pending.takes.empty()) {
        const Bytes reel = protocol::encode(std::exchange(m_pending, {}));
        outbox.tellAll(m_viewers, reel);
        keep(reel);
    }
}

void Channel::keep(const Bytes& reel) {
    const bool key = std::exchange(m_pendingBeginsWithKey, false);
    if (key || m_history.empty() || m_history.back().reel.size() + reel.size() > partBytes) {
        m_history.push_back({{}, key});
    }
    m_history.back().reel.insert(m_history.back().reel.end(), reel.begin(), reel.end());
    m_historyBytes += reel.size();

    while (m_historyBytes > maxHistoryBytes) {
        const auto nextKey = std::find_if(m_history.begin() + 1, m_history.end(), std::mem_fn(&Part::beginsWithKey));
        if (nextKey == m_history.end()) {
            break;
        }
        std::for_each(m_history.begin(), nextKey, [&](const Part& old) { m_historyBytes -= old.reel.size(); });
        m_history.erase(m_history.begin(), nextKey);
    }
}

void Channel::welcome(PeerId peer, Outbox& outbox) {
    for (const Bytes& reel : m_scenery) {
        outbox.tellAll({&peer, 1}, reel);
    }
    for (const Part& part : m_history) {
        outbox.tellAll({&peer, 1}, part.reel);
    }
}

} // namespace mazerace::server
