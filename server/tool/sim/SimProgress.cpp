#include "server/tool/sim/SimProgress.hpp"

#include "common/io/process/Daemon.hpp"
#include "common/io/process/System.hpp"
#include "common/io/process/Terminal.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mazerace::tool {

SimProgress::SimProgress(int matches)
    : m_matches(matches), m_wanted(io::errorsGoToTerminal()), m_startedAt(io::now()), m_nextAt(m_startedAt) {}

void SimProgress::show(int matchesDone, const World& world) {
    constexpr std::size_t width = 24;
    if (!m_wanted || io::now() < m_nextAt) {
        return;
    }
    m_nextAt = io::now() + 100ms;
    const Stage& stage = world.stage;
    const double ofMatch = stage.floorCount > 0 ? (stage.floor - 1.0) / stage.floorCount : 0;
    const double share = (matchesDone + ofMatch) / m_matches;
    std::string text =
        fmt::format("[{:<{}}] match {} of {}, floor {}", std::string(static_cast<std::size_t>(share * width), '#'),
                    width, matchesDone + 1, m_matches, stage.floor);
    if (matchesDone > 0) {
        const auto seconds = std::lround(toSeconds(io::now() - m_startedAt) * (1 - share) / share);
        text += fmt::format(", {}:{:02} left", seconds / 60, seconds % 60);
    }
    io::writeToStandardError(fmt::format("\r{}\x1b[K", text));
    m_shown = true;
}

void SimProgress::hide() {
    if (std::exchange(m_shown, false)) {
        io::writeToStandardError("\r\x1b[K");
    }
}

} // namespace mazerace::tool
