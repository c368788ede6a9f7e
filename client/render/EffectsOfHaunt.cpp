#include "client/render/Effects.hpp"

namespace mazerace::client {

void Effects::reactToHaunting(const Incident& incident, const Fray& fray) {
    const Float2 feet = real(incident.where);
    const Float2 body = feet + Float2(0, -5);
    if (incident.kind == Incident::Kind::OrbEaten) {
        m_sparks.burst(body, {orbColour, 4, 150, 0, 0.8F, 1.3F}, 40);
        m_ripples.push_back({feet, orbColour, 120, 0.9F});
        m_ripples.push_back({feet, frightColour, 70, 0.8F, -0.15F});
    } else if (incident.kind == Incident::Kind::MazeCleared) {
        for (int wave = 0; const sf::Color colour : {dotColour, exitColour, sf::Color::White}) {
            m_sparks.burst(body, {colour, 6, 210, 10, 1.5F, 1.3F}, 40);
            m_ripples.push_back({feet, colour, 150, 1.3F, -0.16F * real(wave++)});
        }
    } else if (const auto ghost = std::ranges::find(fray.ghosts, incident.id, &SceneGhost::id);
               ghost != fray.ghosts.end()) {
        const sf::Color colour = colourOfGhost(ghost->look.role);
        m_debris.burst(body, {frightColour, 3, 80, -60, 0.6F, 1.8F}, 16);
        m_sparks.burst(body, {colour, 2, 120, 20, 0.8F, 1.3F}, 30);
        m_ripples.push_back({feet, colour, 30, 0.5F});
        m_bonuses.push_back({body, incident.amount, incident.self ? paler(colour, 0.55F) : faded(colour, 0.7F)});
        jolt(incident.self ? 0.12F : 0);
    }
}

void Effects::addSprites(Sprites& sprites, const Viewing& viewing) const {
    m_blasts.addSprites(sprites, viewing);
    for (const Bonus& bonus : m_bonuses) {
        const float left = 1 - bonus.progress;
        sprites.addNumber(bonus.points, bonus.centre + Float2(0, -22 + 16 * left * left * left),
                          faded(bonus.colour, smoothStep(0, 0.3F, left)));
    }
}

} // namespace mazerace::client
