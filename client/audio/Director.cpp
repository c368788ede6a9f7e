#include "client/audio/Director.hpp"

#include "client/audio/ShipVoicing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazerace::client {
namespace {

constexpr float musicUnderJingle = 0.3F;

/// Up the scale that every tune shares, from C. The file is a G.
float coinPitch(int coins) {
    constexpr std::array semitones{-7, -5, -3, 0, 2, 5, 7, 9, 12};
    return raisedBy(semitones.at(static_cast<std::size_t>(std::clamp<int>(coins, 1, semitones.size()) - 1)));
}

/// A level holds too many for the pitch to keep rising, so it goes round one octave.
float crystalPitch(int crystals) {
    constexpr int notes = 5;
    return coinPitch((crystals + notes - 1) % notes + 1);
}

std::optional<Play> playForFighter(const Cue& cue, const Scene& scene) {
    switch (cue.kind) {
    case Cue::Kind::Coin:
        return scene.traits->flies() ? voiceOfPrize(scene.coins, scene.quota)
                                     : Play{.effect = Effect::Crystal, .pitch = crystalPitch(scene.coins)};
    case Cue::Kind::QuotaMet:
        return Play{scene.traits->flies() ? Effect::Artifact : Effect::Quota};
    case Cue::Kind::Stun:
        return Play{Effect::Fall};
    case Cue::Kind::Finish:
        return Play{Effect::Bank};
    default:
        return std::nullopt;
    }
}

std::optional<Play> playForRover(const Cue& cue, const Scene& scene) {
    if (cue.kind == Cue::Kind::Finish) {
        return Play{cue.self ? Effect::Portal : Effect::RivalPortal};
    }
    if (cue.self && cue.kind == Cue::Kind::Coin) {
        return voiceOfDot(scene.coins);
    }
    return cue.self && cue.kind == Cue::Kind::Stun ? std::optional(Play{Effect::Caught}) : std::nullopt;
}

std::optional<Play> playFor(const Cue& cue, const Scene& scene) {
    if (scene.haunt) {
        return playForRover(cue, scene);
    }
    if (const std::optional<Play> play = playForFighter(cue, scene); play && cue.self && scene.fighter) {
        return play;
    }
    switch (cue.kind) {
    case Cue::Kind::Coin:
        return cue.self ? std::optional(Play{.effect = Effect::Coin, .pitch = coinPitch(scene.coins)}) : std::nullopt;
    case Cue::Kind::Stun:
        return cue.self ? std::optional(Play{Effect::Stun}) : std::nullopt;
    // The feed tells everyone of these three. A rival's come from no direction, so they give nothing away.
    case Cue::Kind::QuotaMet:
        return Play{cue.self ? Effect::Quota : Effect::RivalQuota};
    case Cue::Kind::Teleport:
        return Play{cue.self ? Effect::Teleport : Effect::RivalTeleport};
    case Cue::Kind::Finish:
        return Play{cue.self ? Effect::Finish : Effect::RivalFinish};
    default:
        return std::nullopt;
    }
}

/// That of the own player's ending, if it has one.
Effect fanfareFor(const ResultsView& results) {
    constexpr auto endings = std::to_array<std::pair<std::string_view, Effect>>({
        {"banked", Effect::EndingBanked},
        {"spent", Effect::EndingSpent},
        {"escaped", Effect::EndingEscaped},
    });
    const auto own = std::ranges::find_if(results.rows, &ResultRow::self);
    for (const auto& [name, effect] : endings) {
        if (own != results.rows.end() && own->ending == name) {
            return effect;
        }
    }
    return results.traits->roves() ? Effect::EndingHaunted : Effect::Podium;
}

float jingleSeconds(Effect effect) {
    switch (effect) {
    case Effect::Podium:
    case Effect::EndingBanked:
    case Effect::EndingSpent:
    case Effect::EndingEscaped:
    case Effect::EndingHaunted:
    case Effect::GameOver:
        return 4;
    case Effect::Finish:
    case Effect::TimeUp:
    case Effect::Lights:
    case Effect::Bank:
    case Effect::Escape:
    case Effect::Artifact:
    case Effect::GuardianWoke:
    case Effect::GuardianFell:
    case Effect::Caught:
    case Effect::MazeCleared:
    case Effect::Portal:
        return 1.8F;
    default:
        return 0;
    }
}

std::size_t tuneOf(int theme, Guardian guardian, const Showdown& showdown) {
    constexpr int themes = themeTunes;
    if (guardian.awake()) {
        return guardianTune;
    }
    return showdown.isOn() ? bossTune : static_cast<std::size_t>((theme % themes + themes) % themes);
}

} // namespace

Directions Director::update(const Frame* frame, float elapsedSeconds) {
    Directions directions;
    if (frame != nullptr && frame->scene) {
        if (std::exchange(m_cut, std::nullopt)) {
            m_floor.reset();
        }
        followFloor(*frame, elapsedSeconds, directions);
    } else if (frame != nullptr && frame->showing) {
        followShowing(*frame, elapsedSeconds, directions);
    } else {
        m_cut.reset();
        m_floor.reset();
    }
    if (frame == nullptr || !frame->showing) {
        m_ringside = {};
    }
    directions.thrusters = m_thrusters.fade(elapsedSeconds);

    const bool onPodium = frame != nullptr && frame->matchResults;
    if (!std::exchange(m_onPodium, onPodium) && onPodium) {
        directions.plays.push_back({fanfareFor(*frame->matchResults)});
    }

    m_jingleSeconds = std::max(0.0F, m_jingleSeconds - elapsedSeconds);
    for (const Play& play : directions.plays) {
        m_jingleSeconds = std::max(m_jingleSeconds, jingleSeconds(play.effect));
    }
    directions.musicLevel = m_jingleSeconds > 0 ? musicUnderJingle : 1;
    return directions;
}

void Director::followFloor(const Frame& frame, float elapsedSeconds, Directions& directions) {
    const Scene& scene = *frame.scene;
    std::vector<Play>& plays = directions.plays;
    if (!m_floor || m_floor->serial != scene.floorSerial) {
        m_floor = Floor{.serial = scene.floorSerial, .furthest = scene.phase};
    }

    for (const Cue& cue : frame.cues) {
        // Two of one sound at one instant are only that sound, twice as loud.
        const std::optional<Play> play = playFor(cue, scene);
        if (play && std::ranges::find(plays, play->effect, &Play::effect) == plays.end()) {
            plays.push_back(*play);
        }
    }
    followClocks(scene, plays);
    m_floor->surroundings.listen(scene, plays);
    m_floor->haunting.listen(scene, plays);
    if (scene.isDone() && frame.showing) {
        m_ringside.listen(*frame.showing, true, elapsedSeconds, plays); // The window has turned to those still out.
        m_floor->showdown.follow(*frame.showing, elapsedSeconds);
        m_thrusters.listen(*frame.showing);
    } else {
        m_floor->battle.listen(scene, elapsedSeconds, plays);
        m_floor->showdown.follow(scene.fray.enemies, elapsedSeconds);
        m_thrusters.listen(scene);
    }
    directions.tune = tuneOf(scene.theme, scene.guardian, m_floor->showdown);
    if (scene.traits->flies()) {
        refitForShips(plays);
    }

    directions.charging = scene.teleportCharge > 0 && scene.phase == Scene::Phase::Racing;
    if (!std::exchange(m_floor->charging, directions.charging) && directions.charging) {
        plays.push_back({Effect::Charge});
    }
    if (frame.floorResults && !scene.haunt && !std::exchange(m_floor->lit, true)) {
        plays.push_back({Effect::Lights});
    }
}

void Director::followShowing(const Frame& frame, float elapsedSeconds, Directions& directions) {
    const Showing& showing = *frame.showing;
    const bool cut = std::exchange(m_cut, showing.cut) != showing.cut;
    if (cut) {
        m_floor = Floor{.furthest = showing.phase};
    }
    m_floor->showdown.follow(showing, elapsedSeconds);
    directions.tune = tuneOf(showing.spectacle->stage.theme, Guardian::of(showing.spectacle->stage), m_floor->showdown);

    double speed = frame.playback ? frame.playback->speed : 1;
    speed = cut || (frame.playback && frame.playback->paused) ? 0 : speed;
    m_commentary.listen(showing, speed, elapsedSeconds, directions.plays);
    const bool audible = speed > 0 && speed <= fastestHeardSpeed;
    m_ringside.listen(showing, audible, elapsedSeconds, directions.plays);
    if (audible) {
        m_thrusters.listen(showing);
    }
    if (showing.traits->flies()) {
        refitForShips(directions.plays);
    }

    // The clocks are followed even when they are not heard, so that nothing is left over to sound late.
    const auto through = [](const ShownRacer& racer) {
        return racer.standing.finishSeconds || racer.standing.away || racer.standing.lives == 0;
    };
    std::vector<Play> clocks;
    followClocks({.phase = showing.phase,
                  .secondsToStart = showing.secondsToStart,
                  .secondsLeft = showing.secondsLeft,
                  .finished = std::ranges::all_of(showing.racers, through)},
                 clocks);
    if (frame.floorResults && !showing.traits->roves() && !std::exchange(m_floor->lit, true)) {
        clocks.push_back({Effect::Lights});
    }
    if (audible) {
        directions.plays.insert(directions.plays.end(), clocks.begin(), clocks.end());
    }
}

void Director::followClocks(const Scene& scene, std::vector<Play>& plays) {
    const auto reaches = [](float seconds, int& lowest) {
        const int shown = static_cast<int>(std::ceil(std::clamp(seconds, 0.0F, 60.0F)));
        return shown > 0 && shown < std::exchange(lowest, std::min(lowest, shown));
    };

    if (scene.phase == Scene::Phase::Countdown && reaches(scene.secondsToStart, m_floor->countedFrom)) {
        plays.push_back({Effect::Countdown});
    }
    if (scene.phase == Scene::Phase::Racing && !scene.isDone() && reaches(scene.secondsLeft, m_floor->hurriedFrom)) {
        const bool lastThree = m_floor->hurriedFrom <= 3;
        plays.push_back({.effect = Effect::Hurry, .gain = lastThree ? 1 : 0.7F, .pitch = raisedBy(lastThree ? 3 : 0)});
    }
    if (scene.phase > m_floor->furthest) {
        m_floor->furthest = scene.phase;
        if (scene.phase == Scene::Phase::Racing) {
            plays.push_back({Effect::Go});
        } else if (scene.phase == Scene::Phase::FloorOver && !scene.isDone()) {
            plays.push_back({Effect::TimeUp});
        }
    }
}

} // namespace mazerace::client
