#include "client/audio/Ringside.hpp"

#include "client/audio/Voicing.hpp"

#include <utility>

namespace mazerace::client {
namespace {

constexpr float ringsideGain = 0.7F;

std::vector<SceneRacer> shipsIn(const Showing& showing, int maze) {
    std::vector<SceneRacer> ships;
    for (const ShownRacer& shown : showing.racers) {
        if (shown.racer.ship && shown.inMaze && shown.maze == maze) {
            ships.push_back(shown.racer);
        }
    }
    return ships;
}

} // namespace

void Ringside::listen(const Showing& showing, bool audible, float elapsedSeconds, std::vector<Play>& plays) {
    std::vector<Play> wanted;
    hearMazes(showing, wanted);
    hearFighters(showing, wanted);
    hearDoors(*showing.spectacle, wanted);
    hearGuardian(Guardian::of(showing.spectacle->stage), wanted);
    if (std::exchange(m_cut, showing.cut) != showing.cut || !audible) {
        wanted.clear();
    }
    m_throng.admit(std::move(wanted), elapsedSeconds, plays);
}

void Ringside::hearMazes(const Showing& showing, std::vector<Play>& wanted) {
    m_witnesses.resize(showing.mazes.size());
    for (std::size_t index = 0; index < showing.mazes.size(); ++index) {
        const Showing::Maze& maze = showing.mazes[index];
        const std::vector<SceneRacer> ships = shipsIn(showing, static_cast<int>(index));
        for (const Incident& incident : m_witnesses[index].notice(maze.fray, showing.cut, ships)) {
            if (std::optional<Play> play = voiceOf(incident, maze.maze.get())) {
                play->gain *= ringsideGain;
                wanted.push_back(*play);
            }
        }
    }
}

void Ringside::hearFighters(const Showing& showing, std::vector<Play>& wanted) {
    for (const ShownRacer& racer : showing.racers) {
        if (racer.fighter && std::exchange(m_health[racer.seat], racer.fighter->health) > racer.fighter->health) {
            wanted.push_back({.effect = Effect::Hurt, .gain = ringsideGain});
        }
    }
}

void Ringside::hearDoors(const SpectatorView& spectacle, std::vector<Play>& wanted) {
    for (const RacerState& runner : spectacle.runners) {
        if (const auto* ship = runner.components.get<Ship>();
            ship != nullptr && std::exchange(m_doors[runner.seat], ship->doorsPassed) < ship->doorsPassed) {
            wanted.push_back({.effect = Effect::DoorOpen, .gain = ringsideGain});
        }
    }
}

void Ringside::hearGuardian(Guardian guardian, std::vector<Play>& wanted) {
    const Guardian before = std::exchange(m_guardian, guardian);
    if (guardian.awake() && !before.awake()) {
        wanted.push_back({Effect::GuardianWoke});
    }
    if (before.lives() && !guardian.lives()) {
        wanted.push_back({Effect::GuardianFell});
    }
}

} // namespace mazerace::client
