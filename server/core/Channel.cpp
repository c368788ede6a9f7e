#include "server/core/Channel.hpp"

namespace mazerace::server {
namespace {

using Kind = replay::Shot::Kind;

constexpr std::size_t partBytes = 32 * 1024;

/// With more, every viewer comes to the floor as a newcomer does.
constexpr std::size_t plainSceneryBytes = 64 * 1024;

/// Packs as many rows as fit in one reel, from `next` on, and moves that past them.
template <typename Rows, typename ReelOf>
Bytes packBatch(const Rows& rows, std::size_t& next, const ReelOf& reelOf) {
    Bytes batch;
    for (; next < rows.size(); ++next) {
        const Bytes& reel = std::invoke(reelOf, rows[next]);
        if (!batch.empty() && batch.size() + reel.size() > protocol::maxUnpackedReelBytes) {
            break;
        }
        batch.insert(batch.end(), reel.begin(), reel.end());
    }
    return protocol::packReels(batch);
}

} // namespace

void Channel::tick(const std::vector<PeerId>& viewers, std::span<const replay::Shot> shots, Outbox& outbox,
                   std::span<const PeerId> raced) {
    std::vector<PeerId> known = m_viewers;
    std::ranges::transform(m_newcomers, std::back_inserter(known), [](const auto& entry) { return entry.first; });
    for (const PeerId peer : known) {
        if (!std::ranges::binary_search(viewers, peer)) {
            remove(peer, outbox);
        }
    }
    std::size_t sceneryBytes = 0;
    for (const replay::Shot& shot : shots) {
        sceneryBytes += shot.kind == Kind::Scenery ? shot.take.size() : 0;
    }
    for (const replay::Shot& shot : shots) {
        add(shot, sceneryBytes > plainSceneryBytes, outbox);
    }
    if (++m_ticks % sendTicks == 0) {
        send(outbox);
        for (const PeerId peer : viewers) {
            if (!std::ranges::binary_search(m_viewers, peer)) {
                m_newcomers.try_emplace(peer);
            }
        }
        if (!m_newcomers.empty()) {
            welcome(outbox, raced);
        }
    }
}

void Channel::remove(PeerId peer, Outbox& outbox) {
    if (std::erase(m_viewers, peer) + m_newcomers.erase(peer) > 0) {
        outbox.tell(peer, protocol::Reel{.last = true});
    }
}

void Channel::add(const replay::Shot& shot, bool vast, Outbox& outbox) {
    const auto forget = [&] {
        m_scenery.clear();
        m_packedScenery.clear();
        m_sceneryPacked = 0;
        for (auto& [peer, newcomer] : m_newcomers) {
            newcomer.batchesSent = 0;
        }
        m_history.clear();
        m_historyBytes = 0;
    };
    if (shot.kind == Kind::FloorStart || shot.kind == Kind::KeyFrame) {
        send(outbox);
        m_pendingBeginsWithKey = shot.kind == Kind::KeyFrame;
    }
    if (shot.kind == Kind::FloorStart) {
        forget();
        for (const PeerId peer : vast ? std::exchange(m_viewers, {}) : std::vector<PeerId>{}) {
            m_newcomers.try_emplace(peer);
        }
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

void Channel::welcome(Outbox& outbox, std::span<const PeerId> raced) {
    // Walls and frames compress better apart.
    if (m_sceneryPacked < m_scenery.size()) {
        m_packedScenery.push_back(packBatch(m_scenery, m_sceneryPacked, std::identity()));
    }
    std::vector<PeerId> ready;
    for (auto& [peer, newcomer] : m_newcomers) {
        for (; newcomer.batchesSent < m_packedScenery.size() && newcomer.allowance > 0; ++newcomer.batchesSent) {
            outbox.tellAll({&peer, 1}, m_packedScenery[newcomer.batchesSent]);
            newcomer.allowance -= std::ssize(m_packedScenery[newcomer.batchesSent]);
        }
        newcomer.allowance += static_cast<std::ptrdiff_t>(laterSceneryBytes);
        if (m_sceneryPacked == m_scenery.size() && newcomer.batchesSent == m_packedScenery.size()) {
            ready.push_back(peer);
        }
    }
    const auto sendFrom = [&](std::size_t next, std::span<const PeerId> peers) {
        while (!peers.empty() && next < m_history.size()) {
            outbox.tellAll(peers, packBatch(m_history, next, &Part::reel));
        }
    };
    const auto others = std::ranges::partition(ready, [&](PeerId peer) { return std::ranges::count(raced, peer) > 0; });
    const auto lastKey = std::ranges::find_if(m_history.rbegin(), m_history.rend(), &Part::beginsWithKey);
    sendFrom(static_cast<std::size_t>(std::max<std::ptrdiff_t>(m_history.rend() - lastKey - 1, 0)),
             {ready.begin(), others.begin()});
    sendFrom(0, others);
    for (const PeerId peer : ready) {
        m_newcomers.erase(peer);
        m_viewers.insert(std::ranges::lower_bound(m_viewers, peer), peer);
    }
}

} // namespace mazerace::server
