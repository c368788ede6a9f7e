// What a racer's own torch has shown, which is what a person sees. A racer is told more than that: see Visibility.hpp.
//
// Only the torch and floodlights count. The picture lets no lamp, and no rival's torch, uncover any ground.
#pragma once

#include "common/sim/view/View.hpp"

namespace mazerace::bots {

class TorchlightFilter {
public:
    /// Lights the tiles around the racer, of those that it was told. Call it for each view of one match, in order.
    void shine(const View& view, const std::shared_ptr<const KnownMaze>& told);

    /// The tiles of the last view's maze that have ever been lit.
    const std::shared_ptr<KnownMaze>& maze() const { return m_lit; }

    /// For a thing of the last view. What moves must be in the light now. What lies still is lit once its tile is.
    bool lights(const Thing& thing, const View& view) const;

private:
    bool reaches(Tile tile, const View& view) const;

    KnownFloor m_atlas;
    std::shared_ptr<KnownMaze> m_lit;
    std::shared_ptr<const KnownMaze> m_told;
    std::size_t m_tilesRead = 0; ///< Of m_told.
    std::vector<Tile> m_dark;    ///< Those of them that are not lit yet.
    Pixel m_castFrom;
};

} // namespace mazerace::bots
