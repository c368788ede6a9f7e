#include "common/protocol/Snapshots.hpp"
#include "common/protocol/detail/Parts.hpp"
#include "common/protocol/detail/Tiles.hpp"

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
        writeStage(*out.mutable_stage(), view.stage);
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
        writeWalker(*out.mutable_walker(), view.walker);
    }
}

template <typename Row, typename Key>
const Row* findRow(const std::vector<Row>& rows, int key, Key Row::* field) {
    const auto found = std::ranges::lower_bound(rows, key, {}, field);
    return found != rows.end() && (*found).*field == key ? &*found : nullptr;
}

/// Leaves in `view` the scores that the client will have.
void writeScores(wire::Snapshot& out, const View& base, View& view) {
    std::vector<SeatScore> told;
    for (const SeatScore& row : view.scores) {
        const SeatScore* old = findRow(base.scores, row.seat, &SeatScore::seat);
        const bool changed = old == nullptr || *old != row;
        if (!changed || (row.seat != view.seat && out.scores_size() >= mostRivalScores)) {
            if (old != nullptr) {
                told.push_back(*old);
            }
            continue;
        }
        writeScore(*out.add_scores(), row);
        told.push_back(row);
    }
    view.scores = std::move(told);
}

/// Leaves in `view` the things that the client will have.
void writeThings(wire::Snapshot& out, const std::vector<Thing>& base, View& view) {
    for (const Thing& old : base) {
        if (findRow(view.things, old.id, &Thing::id) == nullptr) {
            out.add_gone(natural(old.id));
        }
    }
    std::vector<Thing*> fresh;
    for (Thing& thing : view.things) {
        const Thing* old = findRow(base, thing.id, &Thing::id);
        if (old == nullptr || old->kind != thing.kind || old->detail != thing.detail) {
            fresh.push_back(&thing);
        } else if (const Vec move = (thing.position - old->position) / Thing::positionStep; move != Vec{}) {
            out.add_moves(thing.id);
            out.add_moves(move.x);
            out.add_moves(move.y);
        }
    }

    constexpr EntityId untold = -1;
    std::ranges::sort(fresh, {}, [&](const Thing* thing) {
        return std::pair(lengthSquared(thing->position - view.position), thing->id);
    });
    for (Thing* thing : fresh) {
        if (out.ByteSizeLong() >= bytesBeforeTiles) {
            const Thing* old = findRow(base, thing->id, &Thing::id);
            *thing = old != nullptr ? *old : Thing{untold};
            continue;
        }
        writeThing(*out.add_things(), *thing);
    }
    std::erase_if(view.things, [](const Thing& thing) { return thing.id == untold; });
}

} // namespace

SnapshotWriter::OwedTiles& SnapshotWriter::owed(int floor, int maze) {
    if (std::exchange(m_floor, floor) != floor) {
        m_owed.clear();
    }
    return m_owed[maze];
}

void SnapshotWriter::recall(int floor, int maze, std::size_t count) {
    owed(floor, maze).recalled = count;
}

Bytes SnapshotWriter::write(View view, const std::vector<Tile>& revealed, const PixelMask& mask,
                            const InputReport& report) {
    const auto tooOld = [&](const View& old) { return view.tick - old.tick > maxBaselineAge; };
    while (!m_unacknowledged.empty() && tooOld(m_unacknowledged.front().view)) {
        m_unacknowledged.pop_front();
    }
    if (m_baseline && tooOld(*m_baseline)) {
        m_baseline.reset();
    }

    wire::Snapshot out;
    out.set_tick(natural(view.tick));
    out.set_heard(report.heardTick - view.tick);
    if (report.slack) {
        out.set_slack(*report.slack);
    }
    if (m_baseline) {
        out.set_baseline_age(natural(view.tick - m_baseline->tick));
    } else {
        wire::Snapshot::Match& match = *out.mutable_match();
        match.set_id(m_match);
        match.set_mode(m_mode);
        match.set_seat(natural(view.seat));
        writeTuning(*match.mutable_tuning(), view.tuning);
    }

    const View nothing;
    const View& base = m_baseline ? *m_baseline : nothing;
    writeSurroundings(out, base, view);
    writeOwnRacer(out, base, view);
    writeScores(out, base, view);
    writeThings(out, inSameMaze(view, base) ? base.things : nothing.things, view);

    OwedTiles& debt = owed(view.stage.floor, view.maze);
    for (; debt.read < revealed.size(); ++debt.read) {
        const Tile tile = revealed[debt.read];
        debt.tiles.push_back({tile, mask.shape(tile), debt.read < debt.recalled});
    }
    // Nearest first: after a rejoin the rest can wait, but prediction cannot.
    const auto nearest = debt.tiles.begin() + std::min<std::ptrdiff_t>(std::ssize(debt.tiles), maxSnapshotBytes / 4);
    std::ranges::partial_sort(debt.tiles, nearest, {}, [&](const RevealedTile& owedTile) {
        return std::pair(lengthSquared(owedTile.tile - tileOf(view.position)), owedTile.tile);
    });
    const int room = static_cast<int>(maxSnapshotBytes) - static_cast<int>(out.ByteSizeLong());
    std::vector<Tile> tiles = writeTiles(out, debt.tiles, view.mazeSize, room);

    m_unacknowledged.push_back({std::move(view), std::move(tiles)});
    return serialise(out);
}

void SnapshotWriter::acknowledge(Tick tick) {
    const auto sent = std::ranges::find(m_unacknowledged, tick, [](const Sent& each) { return each.view.tick; });
    if (sent == m_unacknowledged.end()) {
        return;
    }
    if (sent->view.stage.floor == m_floor) {
        std::erase_if(m_owed[sent->view.maze].tiles,
                      [&](const RevealedTile& tile) { return std::ranges::binary_search(sent->tiles, tile.tile); });
    }
    m_baseline = std::move(sent->view);
    m_unacknowledged.erase(m_unacknowledged.begin(), sent + 1);
}

const View* SnapshotWriter::lastWritten() const {
    if (!m_unacknowledged.empty()) {
        return &m_unacknowledged.back().view;
    }
    return m_baseline ? &*m_baseline : nullptr;
}

} // namespace mazerace::protocol
