// The ground of one floor in the game's own art, cut into pages for a browser to fetch as they come into view.
// It never changes, so any thread may use it.
#pragma once

#include "client/core/watch/SpectatorScene.hpp"
#include "client/look/terrain/MazeTexturer.hpp"

namespace mazerace::viewer {

class Ground {
public:
    static constexpr int pageTexels = 512;
    static constexpr int maxStride = 64;

    struct Page {
        int maze = 0;
        int stride = 1; ///< How many of the maze's pixels one texel stands for, each way: a power of two.
        Pixel place;    ///< In pages.
    };

    /// The themes must outlive it.
    Ground(const client::Themes& themes, const client::SpectatorScene& scene);

    client::Rgb torchColour() const { return m_mazes.front().texturer.torchColour(); }

    /// Three pictures, one under another: cold, lit by a white flame, and the walls in white. Fails if there is no such
    /// page.
    Result<std::string> png(const Page& page) const;

private:
    struct Maze {
        std::shared_ptr<const KnownMaze> known;
        client::MazeTexturer texturer;
    };

    std::vector<Maze> m_mazes;
};

} // namespace mazerace::viewer
