#include "client/audio/ShipVoicing.hpp"

#include <utility>

namespace mazerace::client {
namespace {

constexpr auto refits = std::to_array<std::pair<Effect, Effect>>({
    {Effect::Hurt, Effect::ShipHurt},
    {Effect::Heartbeat, Effect::ShipAlarm},
    {Effect::Fall, Effect::ShipWreck},
    {Effect::Restart, Effect::ShipRestart},
    {Effect::Bank, Effect::Escape},
    {Effect::Skitter1, Effect::Hum1},
    {Effect::Skitter2, Effect::Hum2},
    {Effect::Skitter3, Effect::Hum3},
    {Effect::Rumble, Effect::Throb},
});

} // namespace

void refitForShips(std::vector<Play>& plays) {
    // A repair comes with a prize, whose jingle it would muddy.
    std::erase_if(plays, [](const Play& play) { return play.effect == Effect::Heal; });
    for (Play& play : plays) {
        for (const auto& [onFoot, inFlight] : refits) {
            play.effect = play.effect == onFoot ? inFlight : play.effect;
        }
    }
}

Play voiceOfPrize(int held, int quota) {
    if (held >= quota) {
        return {Effect::Artifact};
    }
    // From G to A and C, whose fifths are in every tune's key too.
    constexpr std::array semitones{0, 2, 5};
    const auto card = static_cast<std::size_t>(std::clamp<int>(held, 1, semitones.size()) - 1);
    return {.effect = Effect::Keycard, .pitch = raisedBy(semitones.at(card))};
}

} // namespace mazerace::client
