#include "server/core/rooms/DailyMedals.hpp"

#include "server/core/match/Match.hpp"

#include <numeric>

namespace mazerace::server {
namespace {

Tick dailyTimeOf(bots::Skill skill, const MatchOptions& options) {
    Match match(*findMode(options.mode), options, {.seed = options.seed});
    match.skipStreaming();
    match.addBot({}, skill);
    std::array<Tick, dailyFloors> times{};
    for (const World& world = match.world(); !world.over; match.step()) {
        const Stage& stage = world.stage;
        const std::span rest = std::span(times).subspan(static_cast<std::size_t>(stage.floor - 1));
        if (world.tick == stage.startsAt) {
            std::ranges::fill(rest, stage.endsAt - stage.startsAt); // A bot that gives up never sees the later floors.
        } else if (world.scores.at(0).finishedAt == world.tick) {
            rest.front() = world.tick - stage.startsAt;
        }
    }
    return std::accumulate(times.begin(), times.end(), 0);
}

} // namespace

Medals inMedalOrder(Medals times) {
    std::ranges::sort(times);
    for (std::size_t medal = 1; medal < times.size(); ++medal) {
        times.at(medal) = std::max(times.at(medal), times.at(medal - 1) + ticksPerSecond);
    }
    return times;
}

Medals medalsOf(const std::string& date) {
    using enum bots::Skill;
    const MatchOptions options = dailyOptions(date);
    return inMedalOrder({dailyTimeOf(Expert, options), dailyTimeOf(Normal, options), dailyTimeOf(Easy, options)});
}

} // namespace mazerace::server
