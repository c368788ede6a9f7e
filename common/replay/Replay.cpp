#include "common/replay/Replay.hpp"

#include "common/maze/movement/CollisionDisc.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "common/sim/mode/ModeTraits.hpp"

#include <fmt/core.h>

namespace mazerace::replay {
namespace {

/// A file keeps a map's walls and paint only in its stream. False if what they make is not a map.
bool completeMap(MapChoice& choice, const FloorTimeline& firstFloor) {
    Map map = *choice.content;
    map.name = choice.name;
    map.mask = *firstFloor.mazes().front();
    map.board = firstFloor.board();
    const CollisionDisc body(firstFloor.start().tuning.bodyRadiusPixels);
    const auto fits = [&](Pixel place) { return body.fits(map.mask, place); };
    const bool sound =
        fits(map.start) && fits(map.exit) && std::ranges::all_of(map.coins, fits) &&
        std::ranges::all_of(map.teleporters, fits) &&
        std::ranges::all_of(map.lamps, [&](const Lamp& lamp) { return map.mask.contains(tileOf(lamp.place)); });
    choice.content = std::make_shared<const Map>(std::move(map));
    return sound;
}

} // namespace

/// Goes through the entries once, checking each and noting what the replay answers from.
class Replay::Indexer {
public:
    explicit Indexer(Replay& replay) : m_replay(&replay) {}

    Result<> run() {
        constexpr std::size_t mostEntries = 2 * std::size_t{maxReplayTicks};
        ByteView rest = m_replay->m_entries;
        for (std::size_t count = 0; !m_replay->m_ending; ++count) {
            m_at = m_replay->m_entries.size() - rest.size();
            const Result<std::optional<ReplayEntry>> entry =
                count < mostEntries ? takeEntry(rest) : failure("it has too many entries");
            if (entry && !*entry) {
                break;
            }
            if (Result<> noted = entry.and_then([&](const std::optional<ReplayEntry>& whole) { return note(*whole); });
                !noted) {
                return noted;
            }
        }
        m_replay->m_entries.resize(m_replay->m_entries.size() - rest.size());
        closeFloor();
        return {};
    }

private:
    Result<> note(const ReplayEntry& entry) {
        if (const auto* recorded = std::get_if<RecordedStreamEntry>(&entry)) {
            return protocol::decodeStreamEntry(recorded->bytes).and_then([&](const protocol::StreamEntry& decoded) {
                return note(decoded, recorded->bytes);
            });
        }
        if (const auto* steps = std::get_if<Steps>(&entry)) {
            m_steps += static_cast<Tick>(steps->checks.size());
        } else if (const auto* stamp = std::get_if<Stamp>(&entry)) {
            m_replay->m_stamp = *stamp;
        } else if (const auto* setup = std::get_if<Setup>(&entry)) {
            m_replay->m_setup = *setup;
        } else if (const auto* end = std::get_if<End>(&entry)) {
            m_replay->m_ending = end->ending;
        }
        return m_steps <= maxReplayTicks ? Result<>{} : failure("it is too long");
    }

    Result<> note(const protocol::StreamEntry& entry, ByteView bytes) {
        if (const auto* start = std::get_if<protocol::FloorStart>(&entry)) {
            closeFloor();
            if (start->floor != std::ssize(m_replay->m_floors) + 1 || start->floor > maxFloors ||
                m_replay->m_setup.options.mode != start->mode) {
                return failure("a floor is out of place");
            }
            m_timeline.emplace(*start);
            m_streamAt = m_at;
            return {};
        }
        if (!m_timeline) {
            return failure("the stream does not begin with a floor");
        }
        return m_timeline->add(entry, bytes).and_then([&]() -> Result<> {
            const std::vector<Floor>& floors = m_replay->m_floors;
            const bool inOrder =
                !m_timeline->playable() || (m_timeline->lastTick() <= maxReplayTicks &&
                                            (floors.empty() || m_timeline->firstTick() > floors.back().lastTick));
            return inOrder ? Result<>{} : failure("a frame has a bad tick");
        });
    }

    void closeFloor() {
        if (!m_timeline || !m_timeline->playable()) {
            return;
        }
        Floor& floor = m_replay->m_floors.emplace_back(Floor{m_timeline->newest().stage,
                                                             m_timeline->firstTick(),
                                                             m_timeline->lastTick(),
                                                             {},
                                                             m_timeline->floorResults(),
                                                             m_streamAt});
        std::ranges::copy_if(m_timeline->events(), std::back_inserter(floor.milestones),
                             [](const Event& event) { return eventTypeOf(event.kind).milestone; });
        m_replay->m_hasEvents = m_replay->m_hasEvents || !m_timeline->events().empty();
        m_replay->m_roster = m_timeline->roster();
        if (m_timeline->matchResults() || floor.results) {
            m_replay->m_results = m_timeline->matchResults() ? m_timeline->matchResults() : floor.results;
        }
        m_timeline.reset();
    }

    Replay* m_replay;
    std::optional<FloorTimeline> m_timeline;
    std::size_t m_at = 0;
    std::size_t m_streamAt = 0;
    Tick m_steps = 0;
};

Result<Replay> Replay::read(ByteView file) {
    return unpack(file).and_then(fromEntries);
}

Result<Replay> Replay::fromEntries(Bytes entries) {
    Replay replay;
    replay.m_entries = std::move(entries);
    if (const Result<> indexed = Indexer(replay).run(); !indexed) {
        return failure("it is damaged: " + indexed.error().message);
    }
    if (replay.m_floors.empty()) {
        return failure("it ends before its match begins");
    }
    std::optional<MapChoice>& map = replay.m_setup.options.map;
    if (map && !completeMap(*map, replay.timeline(0))) {
        return failure("it is damaged: its map's marks do not fit its walls");
    }
    return replay;
}

std::size_t Replay::floorAt(Tick tick) const {
    const auto later = std::ranges::upper_bound(m_floors, tick, {}, &Floor::firstTick);
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(later - m_floors.begin() - 1, 0));
}

FloorTimeline Replay::timeline(std::size_t floor) const {
    Track<RecordedStreamEntry> track(entries().subspan(m_floors.at(floor).beginsAt));
    FloorTimeline timeline(std::get<protocol::FloorStart>(protocol::decodeStreamEntry(track.peek()->bytes).value()));
    for (track.advance(); track.peek() != nullptr; track.advance()) {
        const protocol::StreamEntry entry = protocol::decodeStreamEntry(track.peek()->bytes).value();
        if (std::holds_alternative<protocol::FloorStart>(entry) || !timeline.add(entry, track.peek()->bytes)) {
            break;
        }
    }
    if (const auto added = m_addedEvents.find(floor); added != m_addedEvents.end()) {
        timeline.setEvents(added->second);
    }
    return timeline;
}

void Replay::setEvents(const Events& events) {
    for (const Event& event : events) {
        m_addedEvents[floorAt(event.tick)].push_back(event);
        if (eventTypeOf(event.kind).milestone) {
            m_floors[floorAt(event.tick)].milestones.push_back(event);
        }
    }
}

bool InputTrack::advance() {
    if (m_steps.peek() != nullptr && m_offset == m_steps.peek()->checks.size()) {
        m_steps.advance();
        m_offset = m_change = 0;
    }
    const Steps* steps = m_steps.peek();
    if (steps == nullptr) {
        return false;
    }
    for (; m_change < steps->changes.size() && std::cmp_equal(steps->changes[m_change].offset, m_offset); ++m_change) {
        m_inputs[steps->changes[m_change].seat] = steps->changes[m_change].input;
    }
    m_check = steps->checks[m_offset++];
    return true;
}

} // namespace mazerace::replay
