// What is laid over a race: coins, clock, standings, feed, ping, countdown and banners, and with them the Clues.
#pragma once

#include "client/core/Frame.hpp"
#include "client/ui/Clues.hpp"

#include <deque>

namespace mazerace::client {

class Hud {
public:
    void advance(const Scene& scene, const std::vector<Cue>& cues, float elapsed);
    void draw(Canvas& canvas, const Scene& scene, const World& world, const NetworkView& network) const;

private:
    struct News {
        std::string text;
        sf::Color colour;
        float age = 0;
    };

    void report(const Cue& cue);
    void drawCoins(Canvas& canvas, const Scene& scene) const;
    void drawFeed(Canvas& canvas) const;
    void drawBanner(Canvas& canvas, const Scene& scene) const;

    Clues m_clues;
    std::deque<News> m_feed; ///< Newest first.
    int m_floorSerial = 0;
    float m_sinceCoin = 60;
    float m_sinceQuota = 60;
};

} // namespace mazerace::client
