#include "client/audio/Commentary.hpp"

#include "client/audio/Haunting.hpp"
#include "client/audio/ShipVoicing.hpp"

#include <algorithm>

namespace mazerace::client {
namespace {

constexpr float coinRestSeconds = 0.15F;
constexpr float eventRestSeconds = 0.5F;

Play heardOfHaunt(Cue::Kind kind, int dots) {
    if (kind == Cue::Kind::Coin) {
        return voiceOfDot(dots);
    }
    return kind == Cue::Kind::Stun ? Play{.effect = Effect::Caught, .gain = 0.6F} : Play{Effect::RivalPortal};
}

Play heardByAudience(const ShownCue& shown, const Showing& showing) {
    const auto racer = std::ranges::find(showing.racers, shown.seat, &ShownRacer::seat);
    if (showing.traits->roves()) {
        return heardOfHaunt(shown.cue.kind, racer != showing.racers.end() ? racer->standing.coins : 0);
    }
    const bool fights = racer != showing.racers.end() && racer->fighter.has_value();
    switch (shown.cue.kind) {
    case Cue::Kind::Coin:
        if (showing.traits->flies() && racer != showing.racers.end()) {
            Play prize = voiceOfPrize(racer->standing.coins, showing.spectacle->stage.quota);
            prize.gain = 0.7F;
            return prize;
        }
        return {
            .effect = fights ? Effect::Crystal : Effect::Coin, .gain = 0.35F, .pitch = shown.seat % 2 == 0 ? 1 : 0.75F};
    case Cue::Kind::QuotaMet:
        return {Effect::RivalQuota};
    case Cue::Kind::Teleport:
        return {Effect::RivalTeleport};
    case Cue::Kind::Stun:
        return {.effect = fights ? Effect::Fall : Effect::Stun, .gain = 0.5F};
    case Cue::Kind::Finish:
        break;
    }
    if (fights) {
        return {Effect::Bank};
    }
    const bool won = !showing.racers.empty() && showing.racers.front().seat == shown.seat;
    return {won ? Effect::Finish : Effect::RivalFinish};
}

} // namespace

void Commentary::listen(const Showing& showing, double speed, float elapsedSeconds, std::vector<Play>& plays) {
    for (auto& [effect, seconds] : m_resting) {
        seconds = std::max(0.0F, seconds - elapsedSeconds);
    }
    for (const ShownCue& shown : showing.cues) {
        const Play play = heardByAudience(shown, showing);
        const bool wanted = speed > 0 && (speed <= fastestHeardSpeed || shown.cue.kind == Cue::Kind::Finish);
        if (wanted && m_resting[play.effect] == 0) {
            m_resting[play.effect] = shown.cue.kind == Cue::Kind::Coin ? coinRestSeconds : eventRestSeconds;
            plays.push_back(play);
        }
    }
}

} // namespace mazerace::client
