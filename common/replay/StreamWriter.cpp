#include "common/replay/StreamWriter.hpp"

namespace mazerace::replay {

std::vector<EncodedEntry> sceneryOf(const World& world, protocol::MatchId match) {
    std::vector<EncodedEntry> out;
    protocol::FloorStart start{match, world.options.mode, world.stage.floor, world.tuning};
    for (const auto& mask : world.mazes) {
        start.mazes.push_back({mask->size(), world.arrivals.at(start.mazes.size())});
    }
    out.push_back({EncodedEntry::Kind::FloorStart, world.tick, protocol::encodeStreamEntry(start)});

    for (int maze = 0; maze < std::ssize(world.mazes); ++maze) {
        const PixelMask& mask = world.mask(maze);
        protocol::WallStrip strip{maze};
        forEachTile(mask.size(), [&](Tile tile) {
            strip.shapes.push_back(mask.shape(tile));
            if (strip.shapes.size() == protocol::maxStripTiles || tile == mask.size() - Tile{1, 1}) {
                out.push_back({EncodedEntry::Kind::Scenery, world.tick, protocol::encodeStreamEntry(strip)});
                strip = {maze, strip.first + protocol::maxStripTiles};
            }
        });
    }
    if (world.board) {
        std::vector<Tile> tiles;
        forEachTile(world.mask(0).size(), [&](Tile tile) { tiles.push_back(tile); });
        for (std::span<const Tile> rest = tiles; !rest.empty();) {
            const std::span<const Tile> some = rest.first(std::min<std::size_t>(rest.size(), protocol::maxPaintTiles));
            protocol::Paint paint = protocol::paintOf(*world.board, some, rest.size() == tiles.size());
            paint.match = match;
            paint.floor = world.stage.floor;
            out.push_back({EncodedEntry::Kind::Scenery, world.tick, protocol::encodeStreamEntry(paint)});
            rest = rest.subspan(some.size());
        }
    }
    return out;
}

void StreamWriter::open(const World& world, std::vector<EncodedEntry> scenery, const protocol::Roster& roster,
                        std::vector<EncodedEntry>& out) {
    m_floor = world.stage.floor;
    m_keyFrameDue = m_frameDue = world.tick;
    std::ranges::move(scenery, std::back_inserter(out));
    out.push_back({EncodedEntry::Kind::Scenery, world.tick, protocol::encodeStreamEntry(roster)});
}

void StreamWriter::note(const Events& events) {
    std::ranges::copy_if(events, std::back_inserter(m_events), [&](const Event& event) {
        return eventTypeOf(event.kind).audience != EventType::Audience::Server &&
               m_events.size() < protocol::maxFrameEvents;
    });
}

void StreamWriter::writeFrame(const World& world, const Visibility& vision, bool wanted,
                              std::vector<EncodedEntry>& out) {
    if (!wanted && world.tick < m_frameDue) {
        return;
    }
    const bool key = world.tick >= m_keyFrameDue;
    m_frameDue = world.tick + protocol::frameTicks;
    m_keyFrameDue = key ? world.tick + keyFrameTicks : m_keyFrameDue;
    describeRacers(world, m_view);
    out.push_back({key ? EncodedEntry::Kind::KeyFrame : EncodedEntry::Kind::Frame, world.tick,
                   m_frames.write(m_view, vision.props(world), m_events, key)});
    m_events.clear();
}

} // namespace mazerace::replay
