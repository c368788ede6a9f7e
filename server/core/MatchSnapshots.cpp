// What a match sends to each of its racers, and how often.
#include "server/core/Match.hpp"

#include <ranges>

namespace mazerace::server {
namespace {

constexpr Tick quietSnapshotTicks = 6;    // With nothing moving in sight: the own racer is predicted.
constexpr Tick restingSnapshotTicks = 18; // Once the racer's floor is over, they only keep the clocks right.

/// At once. Even after a rejoin, that is under 130 kB a second.
constexpr std::size_t mostTilesPainted = 24;

bool worthSending(const View& view, const View* last, bool lockstep) {
    if (last == nullptr || view.maze != last->maze) {
        return true;
    }
    if (view.tick == last->tick) {
        return false;
    }
    // The finish itself, and a second after it, go at the usual rate: the racer must not be left wondering.
    // In lockstep, the room would wait for a finisher who is waiting for a snapshot.
    const std::optional<Tick> finish = lockstep ? std::nullopt : view.score().finishedAt;
    if (view.tick > finish.value_or(view.stage.endsAt) + ticksPerSecond) {
        return view.tick - last->tick >= restingSnapshotTicks || view.stage != last->stage;
    }
    if (view.tick - last->tick >= quietSnapshotTicks) {
        return true;
    }
    const auto moving = std::views::filter([](const Thing& thing) { return typeOf(thing.kind).moves; });
    return !std::ranges::equal(view.things | moving, last->things | moving);
}

} // namespace

void Match::sendSnapshots(Outbox& outbox, bool lockstep) {
    for (Seat seat = 0; seat < std::ssize(m_seats); ++seat) {
        Remote* remote = racer(seat).remote.get();
        if (remote == nullptr || sitsOut(seat)) {
            continue;
        }
        if (m_world.board && !racer(seat).entrant.bot) {
            sendPaint(seat, *remote, outbox);
        }
        m_vision.describe(m_world, seat, m_view);
        for (const Event& event : m_unsent) {
            if (const std::optional<Event> known = eventFor(event, m_view, m_world.mask(m_view.maze))) {
                remote->snapshots.add(*known);
            }
        }
        if (worthSending(m_view, remote->snapshots.lastWritten(), lockstep)) {
            if (remote->inputs->viewTick) {
                remote->snapshots.acknowledge(*remote->inputs->viewTick);
            }
            Bytes bytes = remote->snapshots.write(m_view, m_vision.revealed(seat, m_view.maze),
                                                  m_world.mask(m_view.maze), remote->inputs->queue.takeReport());
            outbox.letters.push_back({remote->peer, {net::Delivery::Unreliable, std::move(bytes)}});
        }
    }
    m_unsent.clear();
}

void Match::sendPaint(Seat seat, Remote& remote, Outbox& outbox) const {
    if (std::exchange(remote.paintedFloor, m_world.stage.floor) != m_world.stage.floor) {
        remote.tilesPainted = 0;
    }
    const std::span<const Tile> owed = std::span(m_vision.revealed(seat, 0)).subspan(remote.tilesPainted);
    if (!owed.empty()) {
        protocol::Paint paint = protocol::paintOf(*m_world.board, owed.first(std::min(owed.size(), mostTilesPainted)),
                                                  remote.tilesPainted == 0);
        paint.match = m_ticket.id;
        paint.floor = m_world.stage.floor;
        remote.tilesPainted += std::min(owed.size(), mostTilesPainted);
        outbox.tell(remote.peer, paint);
    }
}

} // namespace mazerace::server
