// Fireballs, and the tumbling pieces of what they have blown apart. Like sparks they are for show, and ignore walls.
#pragma once

#include "client/look/ViewContext.hpp"
#include "client/look/sprites/SpriteBatch.hpp"

namespace mazerace::client {

class Fireballs {
public:
    struct Fireball {
        Float2 centre;
        float size = 32; ///< Across, at its largest.
        float delay = 0;
        std::optional<Rgba> dye; ///< Without one it is plain fire.
    };

    void add(const Fireball& fireball) { m_fireballs.push_back(fireball); }

    /// `count` like it, round its centre, each `stagger` seconds after the last.
    void ring(const Fireball& fireball, int count, float radius, float stagger = 0);

    /// Cuts a picture into a grid of `pieces`, which fly from its middle at about `speed`.
    void breakUp(const SpriteBatch::Piece& whole, Pixel pieces, float speed);

    void advance(float elapsed);
    void addSprites(SpriteBatch& sprites, const ViewContext& viewing) const;

    /// The light of the newest few.
    std::vector<Flare> flares() const;

private:
    struct Shard {
        SpriteBatch::Piece piece;
        Float2 velocity;
        float spin = 0;
        float secondsLeft = 0;
    };

    std::vector<Fireball> m_fireballs; ///< One's delay runs on below 0 while it burns.
    std::vector<Shard> m_shards;
};

} // namespace mazerace::client
