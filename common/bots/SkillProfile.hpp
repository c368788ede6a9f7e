// All that the skills differ in.
#pragma once

#include "common/base/Time.hpp"

namespace mazerace::bots {

enum class Teleporting {
    WhenStranded, ///< Only once a maze has no more coins.
    WithJudgement,
    Always, ///< Whenever it sees one that leads to a fresh maze. This is only for measuring the other two against.
};

struct SkillProfile {
    bool usesClues = true;
    bool seesOnlyLit = false;    ///< As a person does. Otherwise it uses all that it is told.
    int coinsWeighed = 1;        ///< How many of the nearest it finds the best order of.
    bool passesFarCoins = false; ///< In the hope of nearer ones on its way.
    Teleporting teleporting = Teleporting::WhenStranded;
    bool timesSpikes = true;
    bool usesItems = true;
    bool tailsLeader = false; ///< In a race.
    int lookAheadPixels = 40;
    int pacePercent = 100;
    int paceSpread = 0;   ///< How far a ship's pace differs from one goal to the next, or all would fly as one flock.
    int pausePercent = 0; ///< The chance of stopping to think at a junction.
    Tick longestPause = 0;
    int strayPercent = 0; ///< The chance of a wrong turn at one.

    Tick reactionTicks = 6; ///< Before it fires at an enemy that has just come into sight.
    Tick waryTicks = 0;     ///< It needs no time to react to one that was out of sight for no longer than this.
    int aimError = 1;       ///< At worst, in 256ths of a turn.
    int dodgePercent = 100; ///< The share of attacks that it tries to avoid.
};

constexpr SkillProfile expertProfile{
    .coinsWeighed = 6, .passesFarCoins = true, .teleporting = Teleporting::WithJudgement};
constexpr SkillProfile blindProfile{.usesClues = false, .coinsWeighed = 6};
constexpr SkillProfile tailProfile{.usesClues = false, .coinsWeighed = 6, .tailsLeader = true};
constexpr SkillProfile normalProfile{.seesOnlyLit = true,
                                     .coinsWeighed = 3,
                                     .passesFarCoins = true,
                                     .teleporting = Teleporting::WithJudgement,
                                     .lookAheadPixels = 16,
                                     .pacePercent = 90,
                                     .paceSpread = 18,
                                     .pausePercent = 40,
                                     .longestPause = 30,
                                     .strayPercent = 6,
                                     .reactionTicks = 22,
                                     .waryTicks = 45,
                                     .aimError = 6,
                                     .dodgePercent = 65};
constexpr SkillProfile easyProfile{.seesOnlyLit = true,
                                   .timesSpikes = false,
                                   .lookAheadPixels = 10,
                                   .pacePercent = 75,
                                   .paceSpread = 14,
                                   .pausePercent = 75,
                                   .longestPause = 60,
                                   .strayPercent = 14,
                                   .reactionTicks = 40,
                                   .waryTicks = 45,
                                   .aimError = 11,
                                   .dodgePercent = 25};

} // namespace mazerace::bots
