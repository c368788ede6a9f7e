#include "common/replay/FloorTimeline.hpp"

namespace mazerace::replay {

FloorTimeline::FloorTimeline(protocol::FloorStart start) : m_start(std::move(start)) {}

Result<> FloorTimeline::add(const protocol::StreamEntry& entry, ByteView bytes) {
    if (const auto* frame = std::get_if<protocol::FrameEntry>(&entry)) {
        return addFrame(bytes, frame->key);
    }
    if (const auto* strip = std::get_if<protocol::WallStrip>(&entry)) {
        return addWalls(*strip);
    }
    if (const auto* paint = std::get_if<protocol::Paint>(&entry)) {
        if (playable() || paint->tiles.empty()) {
            return failure("paint came out of order");
        }
        m_board = m_board ? m_board : std::make_shared<PaintedBoard>();
        return protocol::addPaint(*m_board, *paint);
    }
    if (const auto* roster = std::get_if<protocol::Roster>(&entry)) {
        m_roster = *roster;
    } else if (const auto* results = std::get_if<protocol::Results>(&entry)) {
        (results->matchOver ? m_matchResults : m_floorResults) = *results;
    }
    return {};
}

Result<> FloorTimeline::addWalls(const protocol::WallStrip& strip) {
    const bool next = m_mazes.size() < m_start.mazes.size() && strip.maze == std::ssize(m_mazes) &&
                      strip.first == std::ssize(m_shapes);
    const Tile size = next ? m_start.mazes[m_mazes.size()].size : Tile{};
    const int missing = size.x * size.y - strip.first - static_cast<int>(strip.shapes.size());
    if (!next || missing < 0) {
        return failure("walls came out of order");
    }
    m_shapes.insert(m_shapes.end(), strip.shapes.begin(), strip.shapes.end());
    if (missing == 0) {
        auto mask = std::make_shared<PixelMask>(size, m_start.tuning.wraps);
        auto shape = m_shapes.begin();
        forEachTile(size, [&](Tile tile) { mask->setShape(tile, *shape++); });
        m_mazes.push_back(std::move(mask));
        m_shapes = std::vector<TileShape>();
    }
    return {};
}

Result<> FloorTimeline::addFrame(ByteView bytes, bool key) {
    if (m_mazes.size() < m_start.mazes.size()) {
        return failure("a frame came before its walls");
    }
    if (Result<> read = m_reader.read(bytes, m_start); !read) {
        return read;
    }
    const SpectatorView& now = m_reader.spectatorView();
    const bool inOrder = !playable() || (now.tick > lastTick() && now.tick - firstTick() <= protocol::maxFloorTicks);
    if (!inOrder || m_bytes.size() + bytes.size() > maxBytes) {
        m_reader = {};
        return failure(inOrder ? "a floor is too large" : "a frame has a bad tick");
    }
    m_frames.push_back(
        {now.tick, key, static_cast<std::uint32_t>(m_bytes.size()), static_cast<std::uint32_t>(bytes.size())});
    m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end());

    m_trails.resize(std::max(m_trails.size(), now.runners.size()));
    for (const RacerState& runner : now.runners) {
        follow(runner, now);
    }
    for (const Event& event : m_reader.events()) {
        if (m_events.size() < maxEvents && (m_events.empty() || event.tick >= m_events.back().tick)) {
            m_events.push_back(event);
        }
    }
    m_newest = now;
    return {};
}

void FloorTimeline::follow(const RacerState& runner, const SpectatorView& now) {
    if (!runner.place || runner.score.finishedAt.value_or(now.tick) + protocol::frameTicks <= now.tick) {
        return;
    }
    const RouteStep step{std::max(0, now.tick - now.stage.startsAt), runner.place->maze,
                         tileOf(runner.place->position)};
    Trail& trail = m_trails[static_cast<std::size_t>(runner.seat)];
    const bool moved = trail.empty() || trail.back().maze != step.maze || trail.back().tile != step.tile;
    if (moved && trail.size() < maxTrailSteps) {
        trail.push_back(step);
    }
}

void Playhead::moveTo(const FloorTimeline& timeline, Tick tick) {
    const std::vector<FloorTimeline::Frame>& frames = timeline.m_frames;
    const auto later = std::ranges::upper_bound(frames, tick, {}, &FloorTimeline::Frame::tick);
    const auto wanted = static_cast<std::size_t>(std::max<std::ptrdiff_t>(later - frames.begin() - 1, 0));
    const auto readUpTo = [&](std::size_t index) {
        for (; m_read <= index; ++m_read) {
            // The timeline has read each of these once already.
            static_cast<void>(m_reader.read(
                ByteView(timeline.m_bytes).subspan(frames[m_read].begin, frames[m_read].size), timeline.start()));
        }
    };
    if (m_beforeIndex != wanted) {
        std::size_t key = wanted;
        while (!frames[key].key) {
            --key;
        }
        m_read = m_read > key && m_read <= wanted + 1 ? m_read : key;
        readUpTo(wanted);
        m_before = m_reader.spectatorView();
        m_beforeIndex = wanted;
    }
    readUpTo(std::min(wanted + 1, frames.size() - 1));
}

} // namespace mazerace::replay
