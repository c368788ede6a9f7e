#include "client/audio/Battle.hpp"

#include "client/audio/Surroundings.hpp"
#include "client/audio/Voicing.hpp"

#include <cmath>
#include <utility>

namespace mazerace::client {
namespace {

constexpr float earshotInTorches = 1.5F;
constexpr float faintestWarning = 0.7F;
constexpr float othersGain = 0.7F; // For their shots and bounces.
constexpr float ownBouncePan = 0.7F;
constexpr float lowHealthShare = 0.3F;
constexpr float slowestHeartbeatSeconds = 1.1F;
constexpr float fastestHeartbeatSeconds = 0.6F;
constexpr float webRestSeconds = 0.3F; // At a web's edge, a prediction can go in and out.

/// It has no place in the maze, or that place is the listener's.
bool isHeardAnywhere(const Incident& incident) {
    using enum Incident::Kind;
    constexpr std::array placeless{GuardianWoke, GuardianFell, OrbEaten, MazeCleared};
    return std::ranges::count(placeless, incident.kind) > 0 || (incident.self && incident.kind != Landed);
}

/// Walls are no obstacle: the server tells only of what is in sight, or very nearly.
std::optional<Play> placedAt(Spot place, Play play, const Scene& scene) {
    const Spot ear = scene.self.feet;
    const float distance = apart(place, ear);
    const float earshot = earshotInTorches * scene.torchRadius;
    if (distance >= earshot) {
        return std::nullopt;
    }
    const float reach = distance / earshot;
    play.gain *= std::max(1 - reach * reach, fileOf(play.effect).rank == Rank::Warning ? faintestWarning : 0);

    // By direction more than by distance, since the nearest threat is the one whose side matters most.
    play.pan = 0.9F * (place.x - ear.x) / std::max(distance, 2.0F * tilePixels);
    return play;
}

} // namespace

void Battle::listen(const Scene& scene, float elapsedSeconds, std::vector<Play>& plays) {
    hear(m_witness.notice(scene), scene, elapsedSeconds, plays);

    // What repeats goes by the match's clock, so that a paused game is silent.
    const float played = std::exchange(m_secondsLeft, scene.secondsLeft) != scene.secondsLeft ? elapsedSeconds : 0;
    if (scene.fighter && played > 0 && scene.phase == Scene::Phase::Racing && !scene.finished && !scene.self.stunned) {
        hearBody(*scene.fighter, played, plays);
        m_lurkers.listen(scene.fighter->noises, played, plays);
    }
}

void Battle::hear(std::span<const Incident> incidents, const Scene& scene, float elapsedSeconds,
                  std::vector<Play>& plays) {
    std::vector<Play> around;
    for (const Incident& incident : incidents) {
        std::optional<Play> play = voiceOf(incident, scene.maze.get());
        if (!play) {
            continue;
        }
        const bool bounced = incident.kind == Incident::Kind::Bounced;
        if (isHeardAnywhere(incident)) {
            play->pan = bounced ? ownBouncePan * std::cos(incident.angle) : 0;
            if (std::ranges::find(plays, play->effect, &Play::effect) == plays.end()) {
                plays.push_back(m_throng.varied(*play));
            }
            continue;
        }
        play->gain *= incident.kind == Incident::Kind::Fired || bounced ? othersGain : 1;
        if (const std::optional<Play> placed = placedAt(incident.where, *play, scene)) {
            around.push_back(*placed);
        }
    }
    m_throng.admit(std::move(around), elapsedSeconds, plays);
}

void Battle::hearBody(const SceneFighter& fighter, float playedSeconds, std::vector<Play>& plays) {
    if (fighter.slowed && m_outOfWebSeconds >= webRestSeconds) {
        plays.push_back({Effect::Web});
    }
    m_outOfWebSeconds = fighter.slowed ? 0 : m_outOfWebSeconds + playedSeconds;

    const auto health = static_cast<float>(fighter.state.health);
    const float low = lowHealthShare * static_cast<float>(fighter.fullHealth);
    m_untilHeartbeat -= playedSeconds;
    if (health > 0 && health <= low && m_untilHeartbeat <= 0) {
        plays.push_back({Effect::Heartbeat});
        m_untilHeartbeat = std::lerp(fastestHeartbeatSeconds, slowestHeartbeatSeconds, health / low);
    }
}

} // namespace mazerace::client
