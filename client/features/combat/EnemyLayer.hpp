// Draws the enemies of one maze by their EnemyLooks, with their warnings and all that is fired.
#pragma once

#include "client/features/combat/CombatLook.hpp"

namespace mazerace::client {

class EnemyLayer : public Layer {
public:
    void advance(const LayerInput& input, LayerOutput& output) override;
    /// The brightest first. There are few, since each has shadows to cast.
    std::vector<Flare> flares(const ViewContext& viewing) const override;
    void addOnGround(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const override;
    void addSprites(SpriteBatch& sprites, const ViewContext& viewing) const override;
    void addInAir(Mesh& mesh, const Camera& camera, const ViewContext& viewing) const override;

    /// The one last given, but with progress that runs smoothly: it is sent in steps.
    const CombatScene& fight() const { return m_fight; }

private:
    struct Animation {
        float facing = 0;
        float walked = 0;
        float flash = 0;  ///< Falls from 1 after a hit.
        float health = 1; ///< It trails the true one, to show what a hit took.
        std::optional<Float2> warnedAt;
    };

    SpriteBatch::Piece bodyOf(const SceneEnemy& enemy, const ViewContext& viewing) const;
    void addBossEffects(const SceneEnemy& before, const SceneEnemy& enemy, Effects& effects,
                        const LayerInput& input) const;
    void react(const Event& event, const SceneEnemy& enemy, Effects& effects, const ViewContext& viewing);

    CombatScene m_fight;
    std::map<int, Animation> m_animations;
};

} // namespace mazerace::client
