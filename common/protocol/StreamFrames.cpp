#include "common/protocol/SpectatorStream.hpp"
#include "common/protocol/detail/SharedCodecs.hpp"

namespace mazerace::protocol {
namespace {

using namespace detail;

constexpr int quarterPixel = Thing::positionStep;

void writeRunner(wire::Frame& out, const RacerState* before, const RacerState& runner, Vec& stride) {
    const auto mazeOf = [](const RacerState& of) { return of.place ? of.place->maze : Transform::nowhere; };
    if (before == nullptr || mazeOf(*before) != mazeOf(runner) || before->walker != runner.walker) {
        wire::Frame::Runner& row = *out.add_runners();
        row.set_seat(natural(runner.seat));
        if (runner.place) {
            row.set_maze(natural(runner.place->maze));
            row.set_x(natural(runner.place->position.x / quarterPixel));
            row.set_y(natural(runner.place->position.y / quarterPixel));
        }
        if (runner.walker != Walker{}) {
            writeFields(*row.mutable_walker(), runner.walker);
        }
        stride = {};
    } else if (runner.place) {
        const Vec move = (runner.place->position - before->place->position) / quarterPixel;
        if (const Vec turn = move - std::exchange(stride, move); turn != Vec{}) {
            out.add_turns(runner.seat);
            out.add_turns(turn.x);
            out.add_turns(turn.y);
        }
    }
    if (runner.score != (before != nullptr ? before->score : Score{})) {
        writeFields(*out.add_scores(), SeatScore{runner.seat, runner.score});
    }
    for (const ComponentValues::Entry& entry : runner.components) {
        if (before != nullptr && before->components.has(entry)) {
            continue;
        }
        FieldWriter row;
        if (AnyValue* was = before != nullptr ? before->components.find(*entry.first) : nullptr) {
            was->fields(row);
            row.takeAsBaseline();
        }
        entry.second->fields(row);
        row.addNumber(entry.first->seatNumber, natural(runner.seat));
        FieldWriter frame;
        frame.addBytes(entry.first->frameNumber, row.bytes());
        out.MergeFromString(frame.bytes());
    }
}

Prop movedBy(Prop prop, Vec move) {
    prop.thing.position = prop.thing.position + move;
    return prop;
}

void writeProps(wire::Frame& out, const std::vector<Prop>& before, const std::vector<Prop>& props) {
    auto old = before.begin();
    EntityId lastMoved = 0;
    for (const Prop& prop : props) {
        for (; old != before.end() && old->id() < prop.id(); ++old) {
            out.add_gone(natural(old->id()));
        }
        const Prop* was = old != before.end() && old->id() == prop.id() ? &*old++ : nullptr;
        if (was != nullptr && *was == prop) {
            continue;
        }
        const Vec move = was != nullptr ? prop.thing.position - was->thing.position : Vec{};
        if (was != nullptr && movedBy(*was, move) == prop) {
            out.add_moves(prop.id() - std::exchange(lastMoved, prop.id()));
            out.add_moves(move.x / quarterPixel);
            out.add_moves(move.y / quarterPixel);
        } else {
            wire::Frame::Prop& row = *out.add_props();
            row.set_maze(natural(prop.maze));
            row.set_taken_by(prop.takenBy);
            writeThing(*row.mutable_thing(), prop.thing);
        }
    }
    for (; old != before.end(); ++old) {
        out.add_gone(natural(old->id()));
    }
}

/// The index of a maze that exists, and its size.
std::pair<int, Tile> readMazeIndex(std::int64_t index, const FloorStart& floor, LimitChecker& check) {
    const int maze = check.upTo(index, static_cast<int>(floor.mazes.size()) - 1, "maze");
    return {maze, floor.mazes.at(static_cast<std::size_t>(maze)).size};
}

void readRunners(const wire::Frame& in, const FloorStart& floor, std::vector<RacerState>& runners, Strides& strides,
                 LimitChecker& check) {
    constexpr int longestStride = maxMazeTiles * tileUnits / quarterPixel;
    check.require(in.turns_size() % 3 == 0, "list of turns");
    for (int at = 0; at + 2 < in.turns_size(); at += 3) {
        Vec& stride = strides.at(static_cast<std::size_t>(check.upTo(in.turns(at), maxSeats - 1, "seat")));
        stride = {check.between(std::int64_t{stride.x} + in.turns(at + 1), -longestStride, longestStride, "stride"),
                  check.between(std::int64_t{stride.y} + in.turns(at + 2), -longestStride, longestStride, "stride")};
    }
    for (const wire::Frame::Runner& row : in.runners()) {
        const Seat seat = check.upTo(row.seat(), std::min(static_cast<int>(runners.size()), maxSeats - 1), "seat");
        if (seat == std::ssize(runners)) {
            runners.push_back({seat});
        }
        RacerState& runner = runners[static_cast<std::size_t>(seat)];
        const auto [maze, size] = readMazeIndex(row.maze(), floor, check);
        const Vec position =
            readPosition(std::int64_t{row.x()} * quarterPixel, std::int64_t{row.y()} * quarterPixel, size, check);
        runner.place = row.has_maze() ? std::optional(Transform{maze, position}) : std::nullopt;
        runner.walker = readFields<Walker>(row.walker(), check);
        strides.at(static_cast<std::size_t>(seat)) = {};
    }
    for (RacerState& runner : runners) {
        if (runner.place) {
            const Vec moved = runner.place->position + strides.at(static_cast<std::size_t>(runner.seat)) * quarterPixel;
            runner.place->position =
                readPosition(moved.x, moved.y, readMazeIndex(runner.place->maze, floor, check).second, check);
        }
    }
    for (const wire::Snapshot::Score& row : in.scores()) {
        if (const auto score = readFields<SeatScore>(row, check);
            check.require(score.seat < std::ssize(runners), "seat")) {
            runners[static_cast<std::size_t>(score.seat)].score = score.score;
        }
    }
}

void readComponents(ByteView bytes, const ModeTraits& mode, std::vector<RacerState>& runners, LimitChecker& check) {
    const FieldReader outer(asText(bytes));
    const FieldReader::Item* body = outer.find(wire::Take::kFrameFieldNumber);
    const FieldReader frame(body != nullptr ? body->bytes : "");
    for (const auto& [declaration, makeTable, makeValue] : mode.components()) {
        for (const FieldReader::Item& item : frame.items()) {
            if (item.field != declaration->frameNumber) {
                continue;
            }
            FieldReader row(item.bytes);
            Seat seat = 0;
            row({"seat", bounds::seat, declaration->seatNumber}, seat);
            if (check.require(seat < std::ssize(runners), "seat")) {
                ComponentValues& components = runners[natural(seat)].components;
                AnyValue* known = components.find(*declaration);
                (known != nullptr ? *known : components.put(*declaration, makeValue())).fields(row);
            }
            row.report(check);
        }
    }
}

void readMoves(const wire::Frame& in, const FloorStart& floor, std::vector<Prop>& props, LimitChecker& check) {
    check.require(in.moves_size() % 3 == 0, "list of moves");
    EntityId id = 0;
    for (int at = 0; at + 2 < in.moves_size(); at += 3) {
        id = check.upTo(std::int64_t{id} + in.moves(at), maxId, "id");
        const auto prop = std::ranges::lower_bound(props, id, {}, &Prop::id);
        if (check.require(prop != props.end() && prop->id() == id, "list of moves")) {
            Vec& position = prop->thing.position;
            position = readPosition(position.x + std::int64_t{in.moves(at + 1)} * quarterPixel,
                                    position.y + std::int64_t{in.moves(at + 2)} * quarterPixel,
                                    readMazeIndex(prop->maze, floor, check).second, check);
        }
    }
}

void readProps(const wire::Frame& in, const FloorStart& floor, std::vector<Prop>& props, LimitChecker& check) {
    for (const std::uint32_t id : in.gone()) {
        const auto found = std::ranges::lower_bound(props, check.upTo(id, maxId, "id"), {}, &Prop::id);
        if (found != props.end() && natural(found->id()) == id) {
            props.erase(found);
        }
    }
    for (const wire::Frame::Prop& row : in.props()) {
        const auto [maze, size] = readMazeIndex(row.maze(), floor, check);
        const Prop prop{maze, readThing(row.thing(), size, check), row.taken_by()};
        const auto place = std::ranges::lower_bound(props, prop.id(), {}, &Prop::id);
        if (place != props.end() && place->id() == prop.id()) {
            *place = prop;
        } else if (check.require(std::ssize(props) < maxProps, "number of things")) {
            props.insert(place, prop);
        }
    }
}

} // namespace

Bytes FrameWriter::write(const SpectatorView& spectatorView, const std::vector<Prop>& props, const Events& events,
                         bool key) {
    thread_local wire::Take entry; // As recycled(), which would throw away the frame.
    wire::Frame& out = *entry.mutable_frame();
    out.Clear();
    if (key) {
        *this = {};
        out.set_key_tick(natural(spectatorView.tick));
    } else {
        out.set_extra_ticks(spectatorView.tick - m_last.tick - frameTicks);
    }
    if (spectatorView.stage != m_last.stage) {
        writeFields(*out.mutable_stage(), spectatorView.stage, spectatorView.stage.shared);
    }
    for (std::size_t seat = 0; seat < spectatorView.runners.size(); ++seat) {
        writeRunner(out, seat < m_last.runners.size() ? &m_last.runners[seat] : nullptr, spectatorView.runners[seat],
                    m_strides.at(seat));
    }
    if (props != m_last.props) {
        writeProps(out, m_last.props, props);
        m_last.props = props;
    }
    writeEvents(*out.mutable_events(), events, spectatorView.tick);
    m_last.tick = spectatorView.tick;
    m_last.stage = spectatorView.stage;
    m_last.runners = spectatorView.runners;
    return serialise(entry);
}

Result<> FrameReader::read(ByteView bytes, const FloorStart& floor) {
    wire::Take parsed;
    LimitChecker check;
    check.parse(parsed, bytes);
    const wire::Frame& in = parsed.frame();
    if (in.has_key_tick()) {
        *this = {};
        m_spectatorView.tick = check.upTo(in.key_tick(), maxTick, "tick");
    } else {
        check.require(m_keyed, "first frame");
        m_spectatorView.tick = check.between(std::int64_t{m_spectatorView.tick} + frameTicks + in.extra_ticks(),
                                             m_spectatorView.tick + 1, maxTick, "tick");
    }
    if (in.has_stage()) {
        m_spectatorView.stage = readStage(in.stage(), traitsOf(floor.mode), check);
    }
    check.require(m_spectatorView.stage.floor == floor.floor, "floor");
    readRunners(in, floor, m_spectatorView.runners, m_strides, check);
    readComponents(bytes, traitsOf(floor.mode), m_spectatorView.runners, check);
    m_events = readEvents(in.events(), m_spectatorView.tick, check);
    for (const Event& event : m_events) {
        check.require(event.seat < std::ssize(m_spectatorView.runners), "seat");
        readMazeIndex(event.place.value_or(Transform{}).maze, floor, check);
    }
    readMoves(in, floor, m_spectatorView.props, check);
    readProps(in, floor, m_spectatorView.props, check);
    m_keyed = check.passed();
    return check.finish(true).map([](bool) {});
}

} // namespace mazerace::protocol
