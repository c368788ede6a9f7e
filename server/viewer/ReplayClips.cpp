#include "server/viewer/ReplayClips.hpp"

#include "server/viewer/Panels.hpp"

namespace mazerace::viewer {

Json ReplayClips::outline() {
    const client::Playback::Outline& outline = *m_player.playback().outline;
    m_nextTick.reset();
    const ModeTraits& traits = *m_player.takeFrame().spectatorScene->traits;
    Json floors = Json::array();
    for (const client::Playback::Floor& floor : outline.floors) {
        floors.push_back({{"tick", floor.firstTick}, {"name", client::floorText(traits, floor.floor)}});
    }
    constexpr std::size_t maxMarks = 400;
    Json marks = Json::array();
    for (const client::Playback::Mark& mark : outline.marks) {
        if (marks.size() < maxMarks || mark.event == event::finished) {
            marks.push_back({{"tick", mark.tick},
                             {"name", mark.name},
                             {"livery", liveryJson(mark.livery)},
                             {"text", client::wordsOf(traits, mark.event).does}});
        }
    }
    return {{"lastTick", outline.lastTick}, {"batchClips", batchClips}, {"floors", floors}, {"marks", marks}};
}

Result<Json> ReplayClips::batch(int index) {
    const Tick lastTick = m_player.playback().outline->lastTick;
    if (index > lastTick / (batchClips * clipTicks)) {
        return failure("the match ends before this");
    }
    Json clips = Json::array();
    for (Tick from = index * batchClips * clipTicks; clips.size() < batchClips && from <= lastTick; from += clipTicks) {
        clips.push_back(clipAt(from));
    }
    return clips;
}

Result<std::string> ReplayClips::groundPage(std::size_t floor, const Ground::Page& page) {
    if (floor >= m_player.playback().outline->floors.size()) {
        return failure("there is no such floor");
    }
    return groundOf(floor).png(page);
}

const Ground& ReplayClips::groundOf(std::size_t floor) {
    if (!m_ground || m_ground->first != floor) {
        m_nextTick.reset();
        m_player.seek(m_player.playback().outline->floors.at(floor).firstTick);
        m_ground.emplace(floor, Ground(*m_themes, *m_player.takeFrame().spectatorScene));
    }
    return m_ground->second;
}

// A clip is of one floor. One that reaches the next holds its last picture.
Json ReplayClips::clipAt(Tick from) {
    const std::vector<client::Playback::Floor>& floors = m_player.playback().outline->floors;
    const auto next =
        std::ranges::upper_bound(floors.begin() + 1, floors.end(), from, {}, &client::Playback::Floor::firstTick);
    const auto floor = static_cast<std::size_t>(next - floors.begin() - 1);
    const Tick first = floors.at(floor).firstTick;
    const Tick last = next != floors.end() ? std::max(first, next->firstTick - 1) : maxTick;
    const Ground& ground = groundOf(floor);
    const std::string url = m_floorsUrl + std::to_string(floor);
    const auto frameAt = [&](Tick tick) {
        m_player.playTo(std::clamp(tick, first, last));
        return m_player.takeFrame();
    };
    // What is already in motion must be set going, and the events of the first frame must not be lost to the jump.
    if (std::exchange(m_nextTick, from + clipTicks) != from) {
        m_player.seek(std::max(from - clipTicks, first));
        m_writer.write(frameAt, from - clipTicks, 1, ground, url);
    }
    return m_writer.write(frameAt, from, 1, ground, url);
}

} // namespace mazerace::viewer
