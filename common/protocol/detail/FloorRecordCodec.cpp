#include "common/protocol/Limits.hpp"
#include "common/protocol/detail/SharedCodecs.hpp"
#include "common/protocol/detail/TileCodec.hpp"

namespace mazerace::protocol::detail {
namespace {

// A step is (time gap * 2 + goal) * 10 + move. Moves 0 to 8 go to a neighbouring tile, or stay. After a jump come the
// maze, x and y.
constexpr std::uint32_t moveKinds = 10;
constexpr std::uint32_t jump = 9;

void writeTrail(wire::Reveal::Trail& out, const Trail& trail) {
    RouteStep last{.maze = -1};
    for (const RouteStep& step : trail) {
        const Tile move = step.tile - last.tile;
        const bool jumps = step.maze != last.maze || lengthSquared(move) > 2;
        const std::uint32_t timing = natural((step.tick - last.tick) / RouteStep::tickStep * 2 + (step.goal ? 1 : 0));
        out.add_steps(timing * moveKinds + (jumps ? jump : natural((move.y + 1) * 3 + move.x + 1)));
        if (jumps) {
            out.add_steps(natural(step.maze));
            out.add_steps(natural(step.tile.x));
            out.add_steps(natural(step.tile.y));
        }
        last = step;
    }
}

Trail readTrail(const wire::Reveal::Trail& in, const std::vector<FloorRecord::Maze>& mazes, LimitChecker& check) {
    Trail trail;
    RouteStep step;
    for (int at = 0; at < in.steps_size() && check.passed(); ++at) {
        const std::uint32_t timing = in.steps(at) / moveKinds;
        const std::uint32_t move = in.steps(at) % moveKinds;
        step.tick = check.upTo(step.tick + std::int64_t{timing / 2} * RouteStep::tickStep, maxTick, "tick");
        step.goal = timing % 2 != 0;
        if (move != jump) {
            step.tile = step.tile + Tile{static_cast<int>(move % 3) - 1, static_cast<int>(move / 3) - 1};
        } else if (check.require(at + 3 < in.steps_size(), "trail")) {
            step.maze = check.upTo(in.steps(at + 1), static_cast<int>(mazes.size()) - 1, "maze");
            step.tile = {check.upTo(in.steps(at + 2), maxMazeTiles, "trail"),
                         check.upTo(in.steps(at + 3), maxMazeTiles, "trail")};
            at += 3;
        }
        check.require(mazes[static_cast<std::size_t>(step.maze)].mask->contains(step.tile), "trail");
        trail.push_back(step);
    }
    return trail;
}

FloorRecord::Maze readMaze(const wire::Reveal::Maze& in, LimitChecker& check) {
    Tile size{check.between(in.width(), 1, maxMazeTiles, "maze size"),
              check.between(in.height(), 1, maxMazeTiles, "maze size")};
    if (!check.require(size.x * size.y == in.tiles_size(), "maze size")) {
        size = {1, 1}; // Nothing large is made on the word of a short message.
    }
    auto mask = std::make_shared<PixelMask>(size);
    ByteView rows = asBytes(in.tile_rows());
    if (check.passed()) {
        forEachTile(
            size, [&](Tile tile) { mask->setShape(tile, readShape(in.tiles(tile.y * size.x + tile.x), rows, check)); });
    }
    FloorRecord::Maze maze{
        mask, {check.upTo(in.arrival_x(), size.x - 1, "tile"), check.upTo(in.arrival_y(), size.y - 1, "tile")}};
    check.upTo(in.things_size(), maxThings, "number of things");
    for (const wire::Thing& thing : in.things()) {
        maze.things.push_back(readThing(thing, size, check));
    }
    return maze;
}

} // namespace

void writeRecord(wire::Reveal& out, const FloorRecord& record) {
    out.set_floor(natural(record.floor));
    for (const FloorRecord::Maze& maze : record.mazes) {
        wire::Reveal::Maze& row = *out.add_mazes();
        row.set_width(natural(maze.mask->size().x));
        row.set_height(natural(maze.mask->size().y));
        row.set_arrival_x(natural(maze.arrival.x));
        row.set_arrival_y(natural(maze.arrival.y));
        forEachTile(maze.mask->size(),
                    [&](Tile tile) { row.add_tiles(writeShape(maze.mask->shape(tile), *row.mutable_tile_rows())); });
        for (const Thing& thing : maze.things) {
            writeThing(*row.add_things(), thing);
        }
    }
    for (const auto& [seat, trail] : record.trails) {
        wire::Reveal::Trail& row = *out.add_trails();
        row.set_seat(natural(seat));
        writeTrail(row, trail);
    }
    static_assert(FloorRecord::maxMilestones <= maxFrameEvents);
    const Tick last = record.milestones.empty() ? 0 : record.milestones.back().tick;
    out.set_events_tick(natural(last));
    writeEvents(*out.mutable_events(), record.milestones, last);
}

FloorRecord readRecord(const wire::Reveal& in, LimitChecker& check) {
    FloorRecord record{.floor = check.upTo(in.floor(), maxCount, "floor")};
    check.between(in.mazes_size(), 1, maxMazesPerFloor, "number of mazes");
    for (int index = 0; index < in.mazes_size() && check.passed(); ++index) {
        record.mazes.push_back(readMaze(in.mazes(index), check));
    }
    for (const wire::Reveal::Trail& row : in.trails()) {
        record.trails[check.upTo(row.seat(), maxSeats - 1, "seat")] = readTrail(row, record.mazes, check);
    }
    record.milestones = readEvents(in.events(), check.upTo(in.events_tick(), maxTick, "tick"), check);
    return record;
}

} // namespace mazerace::protocol::detail
