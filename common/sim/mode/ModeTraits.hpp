// All that is plain data about a mode, so that nothing has to ask which one it is.
#pragma once

#include "common/maze/generators/Generators.hpp"
#include "common/sim/mode/Feature.hpp"
#include "common/sim/mode/MatchOptions.hpp"
#include "common/sim/mode/Tuning.hpp"

#include <algorithm>
#include <span>
#include <string_view>

namespace mazerace {

class Random;
namespace bots {
class Brain;
struct SkillProfile;
} // namespace bots

struct ModeTraits {
    /// One of the ways in which a player can complete the mode.
    struct Ending {
        std::string_view name; ///< As in a Standing.
        std::string_view title;
        std::string_view story;
    };

    /// What a match of the usual size takes from a server, with expert bots. These are the race's.
    struct Cost {
        int cells = 17;         ///< That size: the largest of its usual mazes.
        int playerMicros = 300; ///< Of each second, like the next two.
        int matchMicros = 500;
        int botMicros = 1700;
        int matchKibibytes = 800;
        int botKibibytes = 650;
    };

    /// An option of its generator that a host may not change.
    struct FixedSetting {
        const GeneratorSetting* setting = nullptr;
        int value = 0;
        std::string_view purpose; ///< Such as "to fly in".
    };

    std::string_view name;
    int rulesVersion = 1;    ///< Rises whenever the same seed and inputs could give another result.
    int sameRunsSince = 1;   ///< The oldest rules under which a racer alone, with the same inputs, went the same way.
    int movementVersion = 1; ///< Rises whenever predict() changes. A server speaks only this one.
    bool listed = true;      ///< Hosts and lobbies offer it. Otherwise it is only for playing alone.
    std::vector<const Feature*> features;
    std::unique_ptr<bots::Brain> (*makeBrain)(const bots::SkillProfile&, const Random&) = nullptr;

    std::string_view pitch;               ///< One line for a menu.
    std::string_view floorWord = "floor"; ///< What it calls a floor, a coin and the exit.
    std::string_view coinWord = "coin";
    std::string_view exitWord = "exit";
    std::span<const std::string_view> floorNames; ///< A mode that names its floors has no more than these.
    std::span<const Ending> endings;
    Tuning tuning;
    bool ranksByPoints = false; ///< During a floor too. Otherwise it is by who is nearest to finishing.
    bool sharesThings = false;  ///< What one player takes is gone for the others.
    bool hasEnemies = false;
    bool hasItems = false;
    bool saves = false; ///< A solo run can be put aside and resumed.

    std::string_view generator; ///< If it has one, it takes no other, and no map.
    FixedSetting fixedSetting;
    int fewestCells = minMazeCells;
    int mostCells = maxMazeCells;
    int usualFloors = MatchOptions::usualFloors;  ///< Unless a number is asked for.
    std::span<const std::string_view> highScores; ///< The feats of which the best games are listed.
    Cost cost;

    std::vector<ComponentType> components() const {
        std::vector<ComponentType> all;
        for (const Feature* feature : features) {
            all.insert(all.end(), feature->components.begin(), feature->components.end());
        }
        return all;
    }

    /// How many floors a match has that asks for these. 0 is endless.
    int floorCount(int asked) const {
        const auto named = static_cast<int>(floorNames.size());
        return named > 0 && (asked == 0 || asked > named) ? named : asked;
    }

    /// Whether one player can change what another meets. Then a run cannot be repeated beside another, as a ghost's is.
    bool sharesMaze(const auto& options) const {
        return sharesThings || (hasEnemies && options.enemies) || (hasItems && options.items);
    }

    /// Null if it has none of that name.
    const Ending* findEnding(std::string_view ending) const {
        const auto found = std::ranges::find(endings, ending, &Ending::name);
        return found != endings.end() ? &*found : nullptr;
    }
};

/// Plain ones for a mode that this release lacks, which it can still show to a spectator.
const ModeTraits& traitsOf(std::string_view mode);

} // namespace mazerace
