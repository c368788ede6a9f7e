// The ground of one whole maze as the audience sees it, at any zoom: cold all over, and warm where a torch is.
//
// It is painted in square pages, and only those in view, at every pixel or at every second, fourth and so on to suit
// the zoom. A frame sends the graphics card only the pages whose light has changed. So the cost follows the window and
// the number of racers, and not the size of the maze.
#pragma once

#include "client/look/ModeLook.hpp"
#include "client/render/Drawing.hpp"
#include "client/render/lighting/CachedLight.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <map>

namespace mazerace::client {

class SpectatorTerrain {
public:
    struct Lights {
        struct Torch {
            const CachedLight* pool = nullptr;
            float strength = 1;
        };
        struct Lamp {
            const CachedLight* pool = nullptr;
            Rgb colour;
            bool flood = false;
        };

        std::vector<Torch> torches;
        std::vector<Lamp> lamps;
        std::vector<DrawnThing> fixtures; ///< The map's own lamps. They never change, so they are painted in.
        float brightness = 1;             ///< The player's setting.
        float dimming = 1;
        Rgb flame; ///< The colour of the torches.
    };

    SpectatorTerrain(MazeTexturer texturer, std::shared_ptr<const KnownMaze> maze)
        : m_texturer(std::move(texturer)), m_maze(std::move(maze)) {}

    const std::shared_ptr<const KnownMaze>& maze() const { return m_maze; }

    Rgb torchColour() const { return m_texturer.torchColour(); }

    /// `view` is the part of the maze that is in the window, and must not be empty.
    void draw(sf::RenderTarget& target, const Camera& camera, Area view, const Lights& lights);

private:
    struct Page {
        Raster<Texel> texels;
        bool rough = true; ///< Sketched in haste, to be painted when a frame has time.
        bool lit = false;  ///< As the texture has it.
    };

    /// What the texture holds.
    struct Spread {
        int stride = 0;
        Pixel firstPage;
        Pixel endPage;
        float brightness = 0;

        friend bool operator==(const Spread&, const Spread&) = default;
    };

    void kindle(const std::vector<DrawnThing>& fixtures);
    void addFixtures(Page& page) const;
    bool prepare(const Spread& spread);
    void paint(Page& page, Pixel key, bool rough) const;
    bool gatherLight(Area texels, const Lights& lights);
    void upload(const Page& page, Pixel key);

    MazeTexturer m_texturer;
    std::shared_ptr<const KnownMaze> m_maze;
    std::map<std::pair<int, Pixel>, Page> m_pages; ///< By stride and place.
    Spread m_spread;
    std::map<int, std::pair<CachedLight, Rgb>> m_fixtures; ///< By thing.
    bool m_kindled = false;                                ///< Each of them has its pool.
    ToneCurve m_curve;
    Raster<float> m_fire;
    Raster<Light> m_light;
    Raster<Rgba> m_picture;
    sf::Texture m_texture;
    Mesh m_mesh;
};

} // namespace mazerace::client
