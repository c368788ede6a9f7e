// Draws the enemies of one maze by their EnemyLooks, and remembers what their animation needs between frames.
#pragma once

#include "client/render/Effects.hpp"
#include "client/render/Viewing.hpp"

#include <map>

namespace mazerace::client {

class Enemies {
public:
    /// A dying boss throws its sparks into `effects`.
    void advance(const Fray& fray, Effects& effects, const Viewing& viewing, float elapsed);

    /// The one last given, but with progress that runs smoothly: it is sent in steps.
    const Fray& fray() const { return m_fray; }

    void addSprites(Sprites& sprites, const Viewing& viewing) const;

    /// Health bars, and the rays of a dying boss.
    void drawInAir(sf::RenderTarget& target, const Camera& camera, const Viewing& viewing) const;

private:
    struct Animation {
        float facing = 0;
        float walked = 0;
        float flash = 0;  ///< Falls from 1 after a hit.
        float health = 1; ///< It trails the true one, to show what a hit took.
    };

    Sprites::Piece bodyOf(const SceneEnemy& enemy, const Viewing& viewing) const;
    void addEffects(const SceneEnemy& before, const SceneEnemy& enemy, Effects& effects, const Viewing& viewing,
                    float elapsed) const;
    const Animation& animationOf(const SceneEnemy& enemy) const { return m_animations.at(enemy.id); }

    Fray m_fray;
    std::map<int, Animation> m_animations;
};

/// Whether an enemy stands in front of someone, and so hides them.
bool behindEnemy(Float2 feet, const Fray& fray);

/// The lights of a fight, the brightest first. There are few, since each has shadows to cast.
std::vector<Flare> flaresOf(const Fray& fray, const Viewing& viewing);

} // namespace mazerace::client
