// What the audience is told about a racer.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"
#include "client/look/ModeLook.hpp"

namespace mazerace::client {

/// "2nd · 3/4 coins · 41 to go"
inline std::string progressText(const ModeTraits& traits, const ShownRacer& racer, int quota) {
    const ModeWords& mode = lookOf(traits).words;
    const SceneStanding& standing = racer.standing;
    if (standing.lives) {
        return fmt::format("{} · {} · {}", ordinalText(standing.place), standing.points, livesText(*standing.lives));
    }
    std::string text = ordinalText(standing.place);
    if (standing.finishSeconds) {
        text = mode.finishCaption != nullptr ? mode.finishCaption(standing)
                                             : fmt::format("{} {}", wordsOf(traits, event::finished).did, text);
        return fmt::format("{} in {}", text, raceTimeText(*standing.finishSeconds));
    }
    if (mode.coinsCaption != nullptr) {
        text += " · " + mode.coinsCaption(standing.coins);
    } else if (quota > 0) {
        text += fmt::format(" · {}/{} coins", standing.coins, quota);
    }
    return racer.tilesLeft ? fmt::format("{} · {} to go", text, *racer.tilesLeft) : text;
}

/// Why the director is showing this racer.
inline std::string reasonText(const SpectatorScene& spectatorScene, const DirectorChoice& directorChoice,
                              const ShownRacer& racer) {
    if (racer.standing.finishSeconds) {
        return progressText(*spectatorScene.traits, racer, 0);
    }
    switch (directorChoice.reason) {
    case DirectorChoice::Reason::Finishing:
        return std::string(lookOf(*spectatorScene.traits).words.finishingCaption);
    case DirectorChoice::Reason::Teleporting:
        return "teleporting";
    case DirectorChoice::Reason::Overtaking:
        if (const ShownRacer* rival = racerIn(spectatorScene, directorChoice.rival)) {
            return "overtaking " + rival->racer.name;
        }
        break;
    case DirectorChoice::Reason::Leading:
        break;
    }
    return racer.standing.place == 1 ? "in the lead" : "racing for " + ordinalText(racer.standing.place);
}

} // namespace mazerace::client
