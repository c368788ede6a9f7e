#include "common/base/Text.hpp"
#include "common/protocol/Snapshots.hpp"
#include "common/protocol/detail/SharedCodecs.hpp"
#include "common/protocol/detail/TileCodec.hpp"

namespace mazerace::protocol {
namespace {

using namespace detail;

/// Puts a row in its place in a sorted list, replacing any with its key.
template <typename Row, typename Key>
void setRow(std::vector<Row>& rows, const Row& row, Key Row::* key) {
    const auto place = std::ranges::lower_bound(rows, row.*key, {}, key);
    if (place != rows.end() && (*place).*key == row.*key) {
        *place = row;
    } else {
        rows.insert(place, row);
    }
}

void readSurroundings(const wire::Snapshot& in, const ModeTraits& mode, View& view, LimitChecker& check) {
    if (in.has_stage()) {
        view.stage = readStage(in.stage(), mode, check);
    }
    if (in.has_maze()) {
        view.maze = check.upTo(in.maze().index(), maxMazesPerFloor - 1, "maze");
        view.mazeSize = {check.between(in.maze().width(), 1, maxMazeTiles, "maze size"),
                         check.between(in.maze().height(), 1, maxMazeTiles, "maze size")};
        view.things.clear();
    }
}

void readOwnRacer(const wire::Snapshot& in, View& view, LimitChecker& check) {
    view.position = readPosition(std::int64_t{view.position.x} + in.dx(), std::int64_t{view.position.y} + in.dy(),
                                 view.mazeSize, check);
    view.exit.from = view.position;
    if (in.has_exit_bearing()) {
        view.exit.bearing = check.upTo(in.exit_bearing(), bearingSteps - 1, "bearing");
    }
    if (in.has_walker()) {
        view.walker = readFields<Walker>(in.walker(), check);
    }
}

void readOwnComponents(ByteView bytes, const ModeTraits& mode, ComponentValues& own, LimitChecker& check) {
    std::optional<FieldReader> reader;
    for (const auto& [declaration, makeTable, makeValue] : mode.components()) {
        if (declaration->audience == Declaration::Audience::Owner &&
            (reader ? *reader : reader.emplace(asText(bytes))).find(declaration->snapshotNumber) != nullptr) {
            AnyValue* known = own.find(*declaration);
            (known != nullptr ? *known : own.put(*declaration, makeValue()))
                .asField({declaration->name, {}, declaration->snapshotNumber}, *reader);
            reader->report(check);
        }
    }
}

void readScores(const wire::Snapshot& in, View& view, LimitChecker& check) {
    for (const wire::Snapshot::Score& row : in.scores()) {
        setRow(view.scores, readFields<SeatScore>(row, check), &SeatScore::seat);
    }
    check.require(std::ranges::binary_search(view.scores, view.seat, {}, &SeatScore::seat), "list of scores");
}

void readThings(const wire::Snapshot& in, View& view, LimitChecker& check) {
    constexpr std::int64_t step = Thing::positionStep;
    for (const std::uint32_t id : in.gone()) {
        std::erase_if(view.things, [&](const Thing& thing) { return natural(thing.id) == id; });
    }
    check.require(in.moves_size() % 3 == 0, "list of moves");
    for (int at = 0; at < in.moves_size() && check.passed(); at += 3) {
        const auto thing = std::ranges::find(view.things, in.moves(at), &Thing::id);
        if (check.require(thing != view.things.end(), "list of moves")) {
            thing->position = readPosition(thing->position.x + in.moves(at + 1) * step,
                                           thing->position.y + in.moves(at + 2) * step, view.mazeSize, check);
        }
    }
    for (const wire::Thing& row : in.things()) {
        const Thing thing = readThing(row, view.mazeSize, check);
        check.require((thing.kind != kind::rival || thing.id < maxSeats) && thing.id != view.seat, "id");
        setRow(view.things, thing, &Thing::id);
    }
    check.upTo(std::ssize(view.things), maxThings, "number of things");
}

} // namespace

Result<Snapshot> SnapshotReader::read(ByteView bytes) {
    auto& in = recycled<wire::Snapshot>();
    LimitChecker check;
    check.parse(in, bytes);
    const Tick tick = check.upTo(in.tick(), maxTick, "tick");
    const Tick age = check.upTo(in.baseline_age(), maxBaselineAge, "baseline");

    Snapshot snapshot{m_match, m_mode};
    View& view = snapshot.view;
    if (age == 0) {
        check.require(in.has_stage() && in.has_maze(), "baseline");
        snapshot.match = in.match().id();
        snapshot.mode = cleanText(in.match().mode(), maxNameCharacters);
        view.seat = check.upTo(in.match().seat(), maxSeats - 1, "seat");
        view.tuning = readTuning(in.match().tuning(), traitsOf(snapshot.mode), check);
    } else if (const auto base = std::ranges::find(m_baselines, tick - age, &View::tick);
               check.require(base != m_baselines.end(), "baseline")) {
        view = *base;
    }
    const bool sameMatch = snapshot.match == m_match && !m_baselines.empty() && view.seat == m_baselines.back().seat;
    check.require(!sameMatch || tick > m_baselines.back().tick, "order");

    view.tick = tick;
    snapshot.report.heardTick = check.upTo(std::int64_t{tick} + in.heard(), maxTick, "tick");
    if (in.has_slack()) {
        snapshot.report.slack = check.between(in.slack(), -maxTick, maxTick, "slack");
    }
    const ModeTraits& mode = traitsOf(snapshot.mode);
    readSurroundings(in, mode, view, check);
    readOwnRacer(in, view, check);
    snapshot.tiles = readTiles(in, view.mazeSize, check);
    if (m_detail == Detail::All) {
        readOwnComponents(bytes, mode, view.own, check);
        readScores(in, view, check);
        readThings(in, view, check);
        snapshot.events = readEvents(in.events(), tick, check);
    } else {
        view.stage.shared = {};
    }
    std::erase_if(snapshot.events,
                  [&](const Event& event) { return sameMatch && event.tick <= m_baselines.back().tick; });
    if (check.passed()) {
        // The server never goes back to an older baseline than one that it has used.
        const Tick oldestUseful = tick - (age != 0 ? age : maxBaselineAge);
        std::erase_if(m_baselines, [&](const View& old) { return !sameMatch || old.tick < oldestUseful; });
        m_baselines.push_back(view);
        m_match = snapshot.match;
        m_mode = snapshot.mode;
    }
    return check.finish(std::move(snapshot));
}

} // namespace mazerace::protocol
