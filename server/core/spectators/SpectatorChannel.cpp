#include "server/core/spectators/SpectatorChannel.hpp"

namespace mazerace::server {
namespace {

using Kind = replay::EncodedEntry::Kind;

constexpr std::size_t partBytes = 32 * 1024;

/// With more, every viewer comes to the floor as a newcomer does.
constexpr std::size_t plainSceneryBytes = 64 * 1024;

/// Packs as many rows as fit in one packet, from `next` on, and moves that past them.
template <typename Rows, typename PacketOf>
Bytes packBatch(const Rows& rows, std::size_t& next, const PacketOf& packetOf) {
    Bytes batch;
    for (; next < rows.size(); ++next) {
        const Bytes& packet = std::invoke(packetOf, rows[next]);
        if (!batch.empty() && batch.size() + packet.size() > protocol::maxUnpackedStreamPacketBytes) {
            break;
        }
        batch.insert(batch.end(), packet.begin(), packet.end());
    }
    return protocol::compressStreamPackets(batch);
}

} // namespace

void SpectatorChannel::tick(const std::vector<PeerId>& viewers, std::span<const replay::EncodedEntry> entries,
                            Outbox& outbox, std::span<const PeerId> raced) {
    std::vector<PeerId> known = m_viewers;
    std::ranges::transform(m_newcomers, std::back_inserter(known), [](const auto& entry) { return entry.first; });
    for (const PeerId peer : known) {
        if (!std::ranges::binary_search(viewers, peer)) {
            remove(peer, outbox);
        }
    }
    std::size_t sceneryBytes = 0;
    for (const replay::EncodedEntry& entry : entries) {
        sceneryBytes += entry.kind == Kind::Scenery ? entry.bytes.size() : 0;
    }
    for (const replay::EncodedEntry& entry : entries) {
        add(entry, sceneryBytes > plainSceneryBytes, outbox);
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

void SpectatorChannel::remove(PeerId peer, Outbox& outbox) {
    if (std::erase(m_viewers, peer) + m_newcomers.erase(peer) > 0) {
        outbox.tell(peer, protocol::StreamPacket{.last = true});
    }
}

void SpectatorChannel::add(const replay::EncodedEntry& entry, bool vast, Outbox& outbox) {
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
    if (entry.kind == Kind::FloorStart || entry.kind == Kind::KeyFrame) {
        send(outbox);
        m_pendingBeginsWithKey = entry.kind == Kind::KeyFrame;
    }
    if (entry.kind == Kind::FloorStart) {
        forget();
        for (const PeerId peer : vast ? std::exchange(m_viewers, {}) : std::vector<PeerId>{}) {
            m_newcomers.try_emplace(peer);
        }
    }
    if (entry.kind == Kind::FloorStart || entry.kind == Kind::Scenery) {
        outbox.tellAll(m_viewers, m_scenery.emplace_back(protocol::encode(protocol::StreamPacket{{entry.bytes}})));
        return;
    }
    m_pending.entries.push_back(entry.bytes);
    if (entry.kind == Kind::MatchResults) {
        send(outbox);
        forget();
    }
}

void SpectatorChannel::send(Outbox& outbox) {
    if (!m_pending.entries.empty()) {
        const Bytes packet = protocol::encode(std::exchange(m_pending, {}));
        outbox.tellAll(m_viewers, packet);
        keep(packet);
    }
}

void SpectatorChannel::keep(const Bytes& packet) {
    const bool key = std::exchange(m_pendingBeginsWithKey, false);
    if (key || m_history.empty() || m_history.back().packet.size() + packet.size() > partBytes) {
        m_history.push_back({{}, key});
    }
    m_history.back().packet.insert(m_history.back().packet.end(), packet.begin(), packet.end());
    m_historyBytes += packet.size();

    while (m_historyBytes > maxHistoryBytes) {
        const auto nextKey = std::find_if(m_history.begin() + 1, m_history.end(), std::mem_fn(&Part::beginsWithKey));
        if (nextKey == m_history.end()) {
            break;
        }
        std::for_each(m_history.begin(), nextKey, [&](const Part& old) { m_historyBytes -= old.packet.size(); });
        m_history.erase(m_history.begin(), nextKey);
    }
}

void SpectatorChannel::welcome(Outbox& outbox, std::span<const PeerId> raced) {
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
            outbox.tellAll(peers, packBatch(m_history, next, &Part::packet));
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
