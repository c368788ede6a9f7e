#include "server/core/match/SnapshotSender.hpp"

#include "common/protocol/Crowd.hpp"

#include <ranges>

namespace mazerace::server {
namespace {

constexpr Tick quietSnapshotTicks = 6;    // With nothing moving in sight: the own racer is predicted.
constexpr Tick restingSnapshotTicks = 18; // Once the racer's floor is over, they only keep the clocks right.

/// At once. Even after a rejoin, that is under 130 kB a second.
constexpr std::size_t mostTilesPainted = 24;

bool worthSending(const View& view, const View* last, bool crowded, bool lockstep) {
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
    if (crowded) {
        return view.tick - last->tick >= protocol::crowdSnapshotTicks;
    }
    if (view.tick - last->tick >= quietSnapshotTicks) {
        return true;
    }
    const auto moving = std::views::filter([](const Thing& thing) { return typeOf(thing.kind).moves; });
    return !std::ranges::equal(view.things | moving, last->things | moving);
}

} // namespace

void SnapshotSender::connect(Seat seat, Recipient recipient, const World& world, const Visibility& vision) {
    protocol::SnapshotWriter writer(m_match, m_mode);
    if (world.tick > world.stage.startsAt) {
        for (int maze = 0; maze < std::ssize(world.mazes); ++maze) {
            writer.recall(world.stage.floor, maze, vision.revealed(seat, maze).size());
        }
    }
    const auto index = static_cast<std::size_t>(seat);
    m_streams.resize(std::max(m_streams.size(), index + 1));
    m_streams[index] = std::make_unique<SnapshotStream>(SnapshotStream{std::move(recipient), std::move(writer)});
}

void SnapshotSender::disconnect(Seat seat) {
    if (seat < std::ssize(m_streams)) {
        m_streams[static_cast<std::size_t>(seat)].reset();
    }
}

void SnapshotSender::note(const Events& events) {
    if (!events.empty() && std::ranges::any_of(m_streams, [](const auto& stream) { return stream != nullptr; })) {
        m_unsent.insert(m_unsent.end(), events.begin(), events.end());
    }
}

void SnapshotSender::send(SeatSet seats, const World& world, const Visibility& vision, bool lockstep, Outbox& outbox) {
    for (Seat seat = 0; seat < std::ssize(m_streams); ++seat) {
        SnapshotStream* stream = m_streams.at(static_cast<std::size_t>(seat)).get();
        if (stream == nullptr || (seats & seatBit(seat)) == 0) {
            continue;
        }
        if (world.board && stream->to.wantsPaint) {
            sendPaint(*stream, world, vision.revealed(seat, 0), outbox);
        }
        vision.describe(world, seat, m_view);
        const bool crowded = protocol::rivalsIn(m_view) >= protocol::crowdRivals;
        addEvents(*stream, world, crowded);
        if (const View* last = stream->writer.lastWritten(); worthSending(m_view, last, crowded, lockstep)) {
            if (crowded && last != nullptr) {
                stream->crowd.thin(m_view, *last);
            }
            InputLine& inputs = *stream->to.inputs;
            if (inputs.viewTick) {
                stream->writer.acknowledge(*inputs.viewTick);
            }
            Bytes bytes = stream->writer.write(m_view, vision.revealed(seat, m_view.maze), world.mask(m_view.maze),
                                               inputs.queue.takeReport());
            outbox.outgoing.push_back({stream->to.peer, {net::Delivery::Unreliable, std::move(bytes)}});
        }
    }
    m_unsent.clear();
}

void SnapshotSender::addEvents(SnapshotStream& stream, const World& world, bool crowded) const {
    Events told;
    for (const Event& event : m_unsent) {
        if (const std::optional<Event> known = eventFor(event, m_view, world.mask(m_view.maze))) {
            told.push_back(*known);
        }
    }
    if (crowded) {
        CrowdFilter::thin(told);
    }
    for (const Event& event : told) {
        stream.writer.add(event);
    }
}

void SnapshotSender::sendPaint(SnapshotStream& stream, const World& world, std::span<const Tile> revealed,
                               Outbox& outbox) const {
    if (std::exchange(stream.paintedFloor, world.stage.floor) != world.stage.floor) {
        stream.tilesPainted = 0;
    }
    const std::span<const Tile> owed = revealed.subspan(stream.tilesPainted);
    if (!owed.empty()) {
        protocol::Paint paint = protocol::paintOf(*world.board, owed.first(std::min(owed.size(), mostTilesPainted)),
                                                  stream.tilesPainted == 0);
        paint.match = m_match;
        paint.floor = world.stage.floor;
        stream.tilesPainted += std::min(owed.size(), mostTilesPainted);
        outbox.tell(stream.to.peer, paint);
    }
}

void SnapshotSender::prefetch(Tick nextTick) const {
    for (const auto& stream : m_streams) {
        if (stream) {
            prefetchObject(*stream);
        }
    }
    // A second pass, since these follow pointers that the first has only just asked for.
    for (const auto& stream : m_streams) {
        if (stream) {
            stream->to.inputs->queue.prefetch(nextTick);
            stream->writer.prefetch();
        }
    }
}

} // namespace mazerace::server
