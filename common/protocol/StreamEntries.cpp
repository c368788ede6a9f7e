#include "common/protocol/SpectatorStream.hpp"
#include "common/protocol/detail/SharedCodecs.hpp"
#include "common/protocol/detail/TileCodec.hpp"

namespace mazerace::protocol {
namespace detail {

void describe(MessageCodec& io, FloorStart::Maze& maze) {
    io.number(1, maze.size, {1, maxMazeTiles}, "maze size");
    io.number(3, maze.arrival, {0, maxMazeTiles}, "tile");
    io.visitor().require(maze.arrival.x < maze.size.x && maze.arrival.y < maze.size.y, "tile");
}

} // namespace detail

namespace {

using namespace detail;

FloorStart readFloorStart(const wire::FloorStart& in, LimitChecker& check) {
    FloorStart start{in.match(), cleanText(in.mode(), maxNameCharacters),
                     check.between(in.floor(), 1, maxCount, "floor")};
    start.tuning = readTuning(in.tuning(), traitsOf(start.mode), check);
    check.between(in.mazes_size(), 1, maxMazesPerFloor, "number of mazes");
    std::int64_t tiles = 0;
    for (const wire::FloorStart::Maze& maze : in.mazes()) {
        const Tile size = start.mazes.emplace_back(readMessage<FloorStart::Maze>(maze, check)).size;
        tiles += std::int64_t{size.x} * size.y;
    }
    check.upTo(tiles, maxFloorTiles, "maze size");
    return start;
}

WallStrip readWallStrip(const wire::WallStrip& in, LimitChecker& check) {
    WallStrip strip{check.upTo(in.maze(), maxMazesPerFloor - 1, "maze"), check.upTo(in.first(), maxFloorTiles, "tile")};
    ByteView rows = asBytes(in.tile_rows());
    const int count = check.between(in.tiles_size(), 1, maxStripTiles, "number of tiles");
    for (int index = 0; index < count && check.passed(); ++index) {
        strip.shapes.push_back(readShape(in.tiles(index), rows, check));
    }
    return strip;
}

StreamEntry takeOf(Notice notice) {
    if (auto* roster = std::get_if<Roster>(&notice)) {
        return std::move(*roster);
    }
    if (auto* results = std::get_if<Results>(&notice)) {
        return std::move(*results);
    }
    if (auto* paint = std::get_if<Paint>(&notice)) {
        return std::move(*paint);
    }
    return Unknown{};
}

} // namespace

Bytes encodeStreamEntry(const FloorStart& start) {
    wire::Take out;
    wire::FloorStart& body = *out.mutable_floor_start();
    body.set_match(start.match);
    body.set_mode(start.mode);
    body.set_floor(natural(start.floor));
    writeFields(*body.mutable_tuning(), start.tuning, start.tuning.extra);
    for (const FloorStart::Maze& maze : start.mazes) {
        writeMessage(*body.add_mazes(), maze);
    }
    return serialise(out);
}

Bytes encodeStreamEntry(const WallStrip& strip) {
    wire::Take out;
    wire::WallStrip& body = *out.mutable_wall_strip();
    body.set_maze(natural(strip.maze));
    body.set_first(natural(strip.first));
    for (const TileShape& shape : strip.shapes) {
        body.add_tiles(writeShape(shape, *body.mutable_tile_rows()));
    }
    return serialise(out);
}

Bytes encodeStreamEntry(const Notice& paintRosterOrResults) {
    wire::Take out;
    out.set_notice(std::string(asText(encode(paintRosterOrResults))));
    return serialise(out);
}

Result<StreamEntry> decodeStreamEntry(ByteView bytes) {
    wire::Take in;
    LimitChecker check;
    if (check.require(bytes.size() <= maxStreamEntryBytes, "length")) {
        check.parse(in, bytes);
    }
    if (in.has_frame()) {
        return check.finish(FrameEntry{in.frame().has_key_tick()});
    }
    if (in.has_floor_start()) {
        return check.finish(readFloorStart(in.floor_start(), check));
    }
    if (in.has_wall_strip()) {
        return check.finish(readWallStrip(in.wall_strip(), check));
    }
    if (in.has_notice() && check.passed()) {
        return decodeNotice(asBytes(in.notice())).map(takeOf);
    }
    return check.finish(Unknown{});
}

} // namespace mazerace::protocol
