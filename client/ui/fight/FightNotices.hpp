// The passing words of a fight: a line over the belt for the inventory, and banners for a fall and for the guardian.
#pragma once

#include "client/core/Witness.hpp"
#include "client/ui/fight/FightKeys.hpp"

namespace mazerace::client {

/// A large banner over the player.
void drawTidings(Canvas& canvas, std::string_view text, std::string_view detail, sf::Color colour, float opacity);

class FightNotices {
public:
    void advance(const Scene& scene, std::span<const Incident> incidents, float elapsed);

    /// Why an order did nothing.
    void object(std::string_view objection);

    /// It stands on `foot`.
    void drawLine(Canvas& canvas, Float2 foot, const SceneFighter& fighter, const FightKeys& keys) const;
    void drawBanner(Canvas& canvas, const Scene& scene) const;

private:
    struct Notice {
        std::string text;
        sf::Color colour;
        std::string detail;
        float age = 60;
    };

    void report(const Scene& scene, const Incident& incident);

    Notice m_line;
    Notice m_banner;
    float m_fallen = 0; ///< How far those words have faded in.
};

} // namespace mazerace::client
