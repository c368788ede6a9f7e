// Plays a match with bots and nothing else: no network and no clock.
#pragma once

#include "common/bots/Brain.hpp"
#include "server/core/match/Match.hpp"

namespace mazerace::test {

inline server::Match botMatch(const MatchOptions& options, const std::vector<bots::Skill>& skills) {
    server::Match match(*findMode(options.mode), options, {1, options.seed});
    for (const bots::Skill skill : skills) {
        match.addBot({"Bot"}, skill);
    }
    return match;
}

/// Steps until an event of this kind.
inline void playUntil(server::Match& match, EventKind kind) {
    for (Events events; std::ranges::find(events, kind, &Event::kind) == events.end();) {
        events = match.step();
    }
}

} // namespace mazerace::test
