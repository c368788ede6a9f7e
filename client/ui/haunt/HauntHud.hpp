// What the HUD has for a player with lives, in place of the coins: the score, and a banner for each state of the game.
#pragma once

#include "client/core/Scene.hpp"
#include "client/ui/Canvas.hpp"

namespace mazerace::client {

struct HauntBanner {
    std::string text;
    std::string detail;
    sf::Color colour;
};

/// Empty while there is nothing to say.
std::optional<HauntBanner> bannerOf(const Scene& scene);

/// A row of lives that ends at `right`, with a trace of each that is lost.
void drawLives(Canvas& canvas, int lives, Float2 right, float zoom, float opacity = 1);

class HauntHud {
public:
    static constexpr Box panel{16, 16, 252, 96};

    void advance(const Scene& scene, float elapsed);
    void draw(Canvas& canvas, const Scene& scene) const;

private:
    std::optional<float> m_points; ///< As shown. They count up.
    HauntBanner m_banner;
    float m_bannerOpacity = 0;
    float m_sinceCleared = 0;
};

} // namespace mazerace::client
