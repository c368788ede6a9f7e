#include "client/ui/MenuBackground.hpp"

namespace mazerace::client {
namespace {

constexpr Tile mazeSize{49, 25};
constexpr Tile midTile{24, 12};
constexpr float tilesPerSecond = 1.7F;

/// Rooms at odd tiles and posts at even ones, with doors between the rooms more often than not.
bool isOpen(Tile tile) {
    const bool inside = tile.x > 0 && tile.y > 0 && tile.x < mazeSize.x - 1 && tile.y < mazeSize.y - 1;
    const int odd = tile.x % 2 + tile.y % 2;
    return inside && (odd == 2 || (odd == 1 && scatter(tile.x, tile.y, 3) % 100 < 66));
}

TileShape wallShape(Tile tile) {
    constexpr std::array<unsigned, 3> worn{3, 1, 1}; // Pixels missing from the rows nearest a bare corner.
    TileShape shape = solidShape;
    for (const Tile corner : {Tile{-1, -1}, Tile{1, -1}, Tile{-1, 1}, Tile{1, 1}}) {
        const bool bare = isOpen(tile + Tile{corner.x, 0}) && isOpen(tile + Tile{0, corner.y});
        for (std::size_t depth = 0; bare && depth < worn.size(); ++depth) {
            const unsigned kept = corner.x < 0 ? 0xffffU << worn.at(depth) : 0xffffU >> worn.at(depth);
            shape.at(corner.y < 0 ? depth : shape.size() - 1 - depth) &= static_cast<std::uint16_t>(kept);
        }
    }
    return shape;
}

Float2 tileMiddle(Tile tile) {
    return real(pixelOf(centreOf(tile)));
}

} // namespace

MenuBackground::MenuBackground(const Art& art, SpriteRenderer& sprites)
    : m_sprites(&sprites), m_terrain(MazeTexturer(art.themes[0], 1)) {
    const auto maze = std::make_shared<KnownMaze>(mazeSize);
    forEachTile(mazeSize, [&](Tile tile) { maze->reveal({tile, isOpen(tile) ? openShape : wallShape(tile), true}); });
    m_terrain.follow(maze);
    for (const Tile start : {Tile{-9, -3}, Tile{9, 3}, Tile{7, -3}, Tile{-7, 3}}) {
        m_wanderers.push_back(
            {.racer = {.livery = static_cast<int>(m_wanderers.size())}, .tile = midTile + start - sideSteps.front()});
    }
}

void MenuBackground::draw(sf::RenderTarget& target, float elapsed, float dimming) {
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    m_sprites->setSteady(m_comfort.reducedFlicker);
    m_camera.fit(real(target.getSize()));
    m_camera.jumpTo(tileMiddle(midTile));
    m_lighting.begin(m_camera);
    for (Wanderer& wanderer : m_wanderers) {
        walk(wanderer, elapsed);
        m_sight.cast(m_terrain.maze().mask(), real(wanderer.racer.feet), 50);
        m_lighting.addTorch(m_sight,
                            m_terrain.texturer().torchColour() * flicker(m_seconds, wanderer.racer.livery, m_comfort));
        m_sprites->addRacer(wanderer.racer, wanderer.walkCycle, 1, m_seconds);
    }
    m_lighting.draw(target, m_camera, m_terrain, dimming, m_comfort.brightness);
    m_sprites->draw(target, m_camera, dimming);
}

void MenuBackground::walk(Wanderer& wanderer, float elapsed) const {
    wanderer.progress += tilesPerSecond * elapsed;
    if (wanderer.progress >= 1) {
        wanderer.progress -= std::floor(wanderer.progress);
        wanderer.tile = wanderer.tile + sideSteps.at(wanderer.side);

        // Any way but back, if there is one, and never far out of the window.
        const auto appeal = [&](std::size_t side) {
            const Tile next = wanderer.tile + sideSteps.at(side);
            if (!isOpen(next) || std::abs(next.x - midTile.x) > 11 || std::abs(next.y - midTile.y) > 5) {
                return -2;
            }
            return side == (wanderer.side ^ 2U) ? -1 : scatter(next.x, next.y, floored(m_seconds));
        };
        wanderer.side = std::ranges::max(std::array<std::size_t, 4>{0, 1, 2, 3}, {}, appeal);
    }
    const Float2 step = real(cornerOf(sideSteps.at(wanderer.side)));
    const Float2 feet = tileMiddle(wanderer.tile) + step * wanderer.progress;
    wanderer.racer.feet = {feet.x, feet.y};
    wanderer.walkCycle.advance(step * tilesPerSecond, elapsed * 1.5F);
}

} // namespace mazerace::client
