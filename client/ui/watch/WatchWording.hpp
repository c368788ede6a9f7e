// The watch screen's words about the race.
#pragma once

#include "client/ui/Wording.hpp"
#include "client/ui/flight/QuestWording.hpp"
#include "client/ui/watch/Cameras.hpp"

namespace mazerace::client {

/// "2nd · 3/4 coins · 41 to go"
inline std::string progressText(const ShownRacer& racer, int quota) {
    const SceneStanding& standing = racer.standing;
    if (standing.lives) {
        return fmt::format("{} · {} · {}", ordinalText(standing.place), standing.points, livesText(*standing.lives));
    }
    if (standing.finishSeconds && racer.fighter && !racer.racer.ship) {
        return fmt::format("banked {} in {}", standing.coins, raceTimeText(*standing.finishSeconds));
    }
    if (standing.finishSeconds) {
        return fmt::format("{} {} in {}", racer.racer.ship ? "escaped" : "finished", ordinalText(standing.place),
                           raceTimeText(*standing.finishSeconds));
    }
    std::string text = ordinalText(standing.place);
    if (racer.racer.ship) {
        text += " · " + prizesText(standing.coins);
    } else if (racer.fighter) {
        text += fmt::format(" · {} carried", standing.coins);
    } else if (quota > 0) {
        text += fmt::format(" · {}/{} coins", standing.coins, quota);
    }
    return racer.tilesLeft ? fmt::format("{} · {} to go", text, *racer.tilesLeft) : text;
}

/// Why the director is showing this racer.
inline std::string reasonText(const Showing& showing, const Spotlight& spotlight, const ShownRacer& racer) {
    if (racer.standing.finishSeconds) {
        return progressText(racer, 0);
    }
    switch (spotlight.reason) {
    case Spotlight::Reason::Finishing:
        return showing.traits->armed() ? fmt::format("nearing the {}", showing.traits->exitWord) : "about to finish";
    case Spotlight::Reason::Teleporting:
        return "teleporting";
    case Spotlight::Reason::Overtaking:
        if (const ShownRacer* rival = racerIn(showing, spotlight.rival)) {
            return "overtaking " + rival->racer.name;
        }
        break;
    case Spotlight::Reason::Leading:
        break;
    }
    return racer.standing.place == 1 ? "in the lead" : "racing for " + ordinalText(racer.standing.place);
}

} // namespace mazerace::client
