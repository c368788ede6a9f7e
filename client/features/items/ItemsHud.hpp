// The panels of a race with items, besides its coins: the item slot, the gems, a teleporter's sign, and who hit whom.
#pragma once

#include "client/ui/hud/ModeHud.hpp"
#include "common/features/items/Components.hpp"

namespace mazerace::client {

class ItemsHud : public ModeHud {
public:
    void advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) override;
    void draw(const HudView& view) const override;
    void drawSmall(Canvas& canvas, Box plate) const override;
    Rgba edgeGlow(const Scene& scene, const ComfortSettings& comfort) const override;

private:
    struct Notice {
        std::string text;
        Rect icon;
        Rgba colour;
        float age = 60;
    };

    struct Sign {
        Thing teleporter;
        bool below = false; ///< It keeps to the side that the racer did not come from.
        float opacity = 0;
    };

    void noteHit(const Scene& scene, const SceneEvent& shown);
    void noteGem(const Scene& scene, const SceneEvent& shown);
    void followTeleporters(const Scene& scene, float elapsed);
    void drawSlot(const HudView& view) const;
    void drawSign(const HudView& view) const;
    void drawNotice(const HudView& view) const;

    items::Kind m_item = items::Kind::None; ///< It is Rolling until it can be used.
    float m_sinceItem = 60;
    float m_sinceHit = 60;
    float m_seconds = 0;
    Notice m_notice;
    Sign m_sign;
};

/// Each maze's gem, or the shape of whoever took it. That of the `ownMaze` is underlined.
void drawGems(Canvas& canvas, Box box, const mazerace::Stage& stage, std::span<const SceneStanding> standings,
              int ownMaze = -1);

} // namespace mazerace::client
