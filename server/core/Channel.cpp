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
    if (++m_ticks % sendTicks == 0) {
        send(outbox);
        std::vector<PeerId> newcomers;
        std::ranges::set_difference(viewers, m_viewers, std::back_inserter(newcomers));
        if (!newcomers.empty()) {
            welcome(newcomers, outbox);
            m_viewers = viewers;
        }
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

void Channel::welcome(const std::vector<PeerId>& newcomers, Outbox& outbox) {
    Bytes batch;
    const auto sendBatch = [&] {
        if (!batch.empty()) {
            outbox.tellAll(newcomers, protocol::packReels(std::exchange(batch, {})));
        }
    };
    const auto addToBatch = [&](const Bytes& reel) {
        if (batch.size() + reel.size() > protocol::maxUnpackedReelBytes) {
            sendBatch();
        }
        batch.insert(batch.end(), reel.begin(), reel.end());
    };
    std::ranges::for_each(m_scenery, addToBatch);
    sendBatch(); // Walls and frames compress better apart.
    std::ranges::for_each(m_history, addToBatch, &Part::reel);
    sendBatch();
}

} // namespace mazerace::server
