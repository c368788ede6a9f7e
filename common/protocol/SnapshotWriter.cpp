#include "common/base/Prefetch.hpp"
#include "common/protocol/Snapshots.hpp"
#include "common/protocol/detail/SharedCodecs.hpp"
#include "common/protocol/detail/TileCodec.hpp"

namespace mazerace::protocol {
namespace {

using namespace detail;

/// Scores and new things stop here, so that tiles always have room.
constexpr std::size_t bytesBeforeTiles = maxSnapshotBytes - 250;
constexpr int mostRivalScores = 12;

bool inSameMaze(const View& a, const View& b) {
    return a.stage.floor == b.stage.floor && a.maze == b.maze;
}

void writeSurroundings(wire::Snapshot& out, const View& base, const View& view) {
    if (view.stage != base.stage) {
        writeFields(*out.mutable_stage(), view.stage, view.stage.shared);
    }
    if (!inSameMaze(view, base)) {
        wire::Snapshot::Maze& maze = *out.mutable_maze();
        maze.set_index(natural(view.maze));
        maze.set_width(natural(view.mazeSize.x));
        maze.set_height(natural(view.mazeSize.y));
    }
}

void writeOwnRacer(wire::Snapshot& out, const View& base, const View& view) {
    out.set_dx(view.position.x - base.position.x);
    out.set_dy(view.position.y - base.position.y);
    if (view.exit.bearing != base.exit.bearing) {
        out.set_exit_bearing(natural(view.exit.bearing));
    }
    if (view.walker != base.walker) {
        writeFields(*out.mutable_walker(), view.walker);
    }
    for (const ComponentValues::Entry& entry : view.own) {
        if (base.own.has(entry)) {
            continue;
        }
        const Field field{.number = entry.first->snapshotNumber};
        FieldWriter writer;
        if (AnyValue* before = base.own.find(*entry.first)) {
            before->asField(field, writer);
            writer.takeAsBaseline();
        }
        entry.second->asField(field, writer);
        if (writer.bytes().empty()) {
            writer.addNumber(field.number, 0); // Left out, it would stay as it was.
        }
        out.MergeFromString(writer.bytes());
    }
}

/// Leaves in `view` the scores that the client will have.
void writeScores(wire::Snapshot& out, const View& base, View& view) {
    if (view.scores == base.scores) {
        return;
    }
    std::vector<SeatScore> told;
    for (const SeatScore& row : view.scores) {
        const SeatScore* old = findById(base.scores, row.seat);
        const bool changed = old == nullptr || *old != row;
        if (!changed || (row.seat != view.seat && out.scores_size() >= mostRivalScores)) {
            if (old != nullptr) {
                told.push_back(*old);
            }
            continue;
        }
        writeFields(*out.add_scores(), row);
        told.push_back(row);
    }
    view.scores = std::move(told);
}

bool onlyMoved(const Thing* old, const Thing& thing) {
    return old != nullptr && old->kind == thing.kind && old->detail == thing.detail;
}

void writeChange(wire::Snapshot& out, const Thing* old, const Thing& thing) {
    if (!onlyMoved(old, thing)) {
        writeThing(*out.add_things(), thing);
        return;
    }
    const Vec move = (thing.position - old->position) / Thing::positionStep;
    out.add_moves(thing.id);
    out.add_moves(move.x);
    out.add_moves(move.y);
}

/// Leaves in `view` the things that the client will have.
void writeThings(wire::Snapshot& out, const std::vector<Thing>& base, View& view) {
    constexpr int mostGone = 128;
    constexpr int surelyFittingMoves = 16; // Each further one is weighed, like a new thing.
    std::vector<Thing*> fresh;
    std::vector<Thing> lingering;
    const auto dismiss = [&](const Thing& old) {
        out.gone_size() < mostGone ? out.add_gone(natural(old.id)) : lingering.push_back(old);
    };

    auto next = base.begin();
    for (Thing& thing : view.things) {
        for (; next != base.end() && next->id < thing.id; ++next) {
            dismiss(*next);
        }
        const Thing* old = next != base.end() && next->id == thing.id ? &*next++ : nullptr;
        if (old != nullptr && *old == thing) {
            continue;
        }
        onlyMoved(old, thing) && out.moves_size() < 3 * surelyFittingMoves ? writeChange(out, old, thing)
                                                                           : fresh.push_back(&thing);
    }
    std::for_each(next, base.end(), dismiss);

    constexpr EntityId untold = -1;
    std::ranges::sort(fresh, {}, [&](const Thing* thing) {
        return std::pair(lengthSquared(thing->position - view.position), thing->id);
    });
    for (Thing* thing : fresh) {
        const Thing* old = findById(base, thing->id);
        if (out.ByteSizeLong() >= bytesBeforeTiles) {
            *thing = old != nullptr ? *old : Thing{untold};
        } else {
            writeChange(out, old, *thing);
        }
    }
    std::erase_if(view.things, [](const Thing& thing) { return thing.id == untold; });
    if (!lingering.empty()) {
        view.things.insert(view.things.end(), lingering.begin(), lingering.end());
        std::ranges::sort(view.things, {}, &Thing::id);
    }
}

} // namespace

SnapshotWriter::OwedTiles& SnapshotWriter::owed(int floor, int maze) {
    if (std::exchange(m_floor, floor) != floor) {
        m_owed.clear();
    }
    const auto index = static_cast<std::size_t>(maze);
    m_owed.resize(std::max(m_owed.size(), index + 1));
    return m_owed[index];
}

void SnapshotWriter::recall(int floor, int maze, std::size_t count) {
    owed(floor, maze).recalled = count;
}

void SnapshotWriter::add(const Event& event) {
    m_events.push_back(event);
    if (m_events.size() > maxSnapshotEvents) {
        // What is merely witnessed goes first, and of equals the oldest.
        m_events.erase(std::ranges::min_element(m_events, {}, [](const Event& each) {
            const EventType::Audience audience = eventTypeOf(each.kind).audience;
            return audience == EventType::Audience::Owner || audience == EventType::Audience::Everyone;
        }));
    }
}

/// Nearest first: after a rejoin the rest can wait, but prediction cannot.
const std::vector<RevealedTile>& SnapshotWriter::tilesToSend(const View& view, const std::vector<Tile>& revealed,
                                                             const PixelMask& mask) {
    OwedTiles& debt = owed(view.stage.floor, view.maze);
    for (; debt.read < revealed.size(); ++debt.read) {
        const Tile tile = revealed[debt.read];
        debt.tiles.push_back({tile, mask.shape(tile), debt.read < debt.recalled});
    }
    const auto nearest = debt.tiles.begin() + std::min<std::ptrdiff_t>(std::ssize(debt.tiles), maxSnapshotBytes / 4);
    std::ranges::partial_sort(debt.tiles, nearest, {}, [&](const RevealedTile& owedTile) {
        return std::pair(lengthSquared(owedTile.tile - tileOf(view.position)), owedTile.tile);
    });
    return debt.tiles;
}

Bytes SnapshotWriter::write(const View& view, const std::vector<Tile>& revealed, const PixelMask& mask,
                            const InputReport& report) {
    while (!m_sent.empty() && view.tick - m_sent[0].view.tick > maxBaselineAge) {
        m_sent.pop();
        m_baselineTick.reset();
    }
    Sent& sent = m_sent.push();
    sent.view = view;
    sent.tiles.clear();

    auto& out = recycled<wire::Snapshot>();
    out.set_tick(natural(view.tick));
    out.set_heard(report.heardTick - view.tick);
    if (report.slack) {
        out.set_slack(*report.slack);
    }
    if (m_baselineTick) {
        out.set_baseline_age(natural(view.tick - *m_baselineTick));
    } else {
        wire::Snapshot::Match& match = *out.mutable_match();
        match.set_id(m_match);
        match.set_mode(m_mode);
        match.set_seat(natural(view.seat));
        writeFields(*match.mutable_tuning(), view.tuning, view.tuning.extra);
    }

    static const View nothing;
    const View& base = m_baselineTick ? m_sent[0].view : nothing;
    writeSurroundings(out, base, view);
    writeOwnRacer(out, base, view);
    std::erase_if(m_events, [&](const Event& event) {
        return event.tick <= m_baselineTick || view.tick - event.tick > maxBaselineAge;
    });
    writeEvents(*out.mutable_events(), m_events, view.tick);
    writeScores(out, base, sent.view);
    writeThings(out, inSameMaze(view, base) ? base.things : nothing.things, sent.view);
    if (const std::vector<RevealedTile>& tiles = tilesToSend(view, revealed, mask); !tiles.empty()) {
        const int room = static_cast<int>(maxSnapshotBytes) - static_cast<int>(out.ByteSizeLong());
        sent.tiles = writeTiles(out, tiles, view.mazeSize, room);
    }
    return serialise(out, spareBuffer());
}

void SnapshotWriter::acknowledge(Tick tick) {
    if (tick <= m_baselineTick) {
        return;
    }
    for (std::size_t index = m_baselineTick ? 1 : 0; index < m_sent.size(); ++index) {
        const Sent& sent = m_sent[index];
        if (sent.view.tick != tick) {
            continue;
        }
        if (!sent.tiles.empty() && sent.view.stage.floor == m_floor) {
            std::erase_if(owed(m_floor, sent.view.maze).tiles,
                          [&](const RevealedTile& tile) { return std::ranges::binary_search(sent.tiles, tile.tile); });
        }
        m_baselineTick = tick;
        m_sent.pop(index);
        return;
    }
}

void SnapshotWriter::prefetch() const {
    prefetchItems(m_owed);
    // On a quick link these are the baseline, the last that was sent, and the slot for the next.
    const auto count = std::min<std::size_t>({m_sent.capacity(), m_sent.size() + 1, 4});
    for (std::size_t index = 0; index < count; ++index) {
        prefetchObject(m_sent[index]);
    }
    for (std::size_t index = 0; index < count; ++index) {
        prefetchItems(m_sent[index].view.things);
        prefetchItems(m_sent[index].view.scores);
        for (const View& view = m_sent[index].view;
             const ComponentValues* values : {&view.own, &view.stage.shared, &view.tuning.extra}) {
            values->prefetch();
        }
    }
}

const View* SnapshotWriter::lastWritten() const {
    return m_sent.empty() ? nullptr : &m_sent[m_sent.size() - 1].view;
}

} // namespace mazerace::protocol
