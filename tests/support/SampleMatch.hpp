#pragma once

#include "tests/support/Recordings.hpp"
#include "tests/support/Seeds.hpp"

namespace mazerace::test {

/// Three floors, the last with spikes. One racer leaves in the first, and another comes for the second.
struct SampleMatch {
    Bytes file;
    std::map<Tick, SpectatorView> truth;

    static const SampleMatch& get() {
        static const SampleMatch sample = play();
        return sample;
    }

private:
    static SampleMatch play() {
        using bots::Skill;
        SampleMatch sample;
        server::Match match =
            botMatch({.seed = seed(), .floors = 3, .mazeCells = 7}, {Skill::Expert, Skill::Easy, Skill::Normal});
        sample.file = record(match, [&] {
            if (match.world().tick == 400) {
                match.removeBot(2);
            } else if (match.world().stage.floor == 2 && match.world().scores.size() == 3) {
                match.addBot({"Latecomer", 3}, Skill::Normal);
            }
            sample.truth[match.world().tick] = spectatorViewOf(match.world());
        });
        return sample;
    }
};

} // namespace mazerace::test
