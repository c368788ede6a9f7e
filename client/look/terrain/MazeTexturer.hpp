// Dresses the wall mask in a theme: decides for each pixel whether it is floor, a wall's front face, its rim or its
// top, and gives it a colour. Every solid pixel is painted as wall and no other is, so what looks like wall blocks.
// Where a map's board has paint, that takes the theme's place, and only the walls' edges are picked out.
#pragma once

#include "client/look/Maths.hpp"
#include "client/look/sprites/Sheets.hpp"
#include "common/maze/PaintedBoard.hpp"

#include <functional>
#include <memory>

namespace mazerace::client {

struct Texel {
    enum class Kind : std::uint8_t { Stone, Top, Glowing };

    Rgba plain; ///< Under white light.
    Rgba cold;  ///< As it is remembered.
    Kind kind = Kind::Stone;
};

/// With the whole maze cold, floor and wall must be further apart than they are in a racer's memory, and the more
/// so in a coarse picture, where nothing else tells them apart.
inline Texel forAudience(Texel texel, bool solid, int stride) {
    const float floorGain = stride > 1 ? 1.35F : 1.06F;
    if (texel.kind != Texel::Kind::Glowing) {
        texel.cold = toColour(toRgb(texel.cold) * (solid ? 0.7F : floorGain));
    }
    return texel;
}

class MazeTexturer {
public:
    /// The salt moves the patterns and landmarks, so that no two mazes are dressed alike.
    MazeTexturer(const Image& theme, int salt, std::shared_ptr<const PaintedBoard> board = nullptr);

    const std::shared_ptr<const PaintedBoard>& board() const { return m_board; }
    void setBoard(std::shared_ptr<const PaintedBoard> board) { m_board = std::move(board); }

    /// Null for a tile that is left to the theme.
    const TilePaint* paintOn(Tile tile) const;

    /// How far from a pixel the mask can change its look.
    static constexpr int reach = 3 * tilePixels;

    /// Fills the whole raster, and adds the light of the landmarks that glow.
    void paint(const PixelMask& mask, Raster<Texel>& texels) const;

    /// One pixel, without that light.
    Texel texel(const PixelMask& mask, Pixel at) const;

    /// For a picture with one texel, `at`, to each square of `stride` pixels. No wall is too thin to show in it.
    /// `tone` is given each sample that goes into the texel, and whether it is of a wall.
    Texel coarse(const PixelMask& mask, Pixel at, int stride, const std::function<Texel(Texel, bool)>& tone) const;

    Rgb torchColour() const;

private:
    static constexpr int floorLandmarks = 8;
    static constexpr int faceLandmarks = 5;

    /// Which cell of the sheet adorns a tile's floor or its face, if any does.
    std::optional<int> floorLandmark(Tile tile) const;
    std::optional<int> faceLandmark(Tile tile) const;
    void addGlow(const PixelMask& mask, Pixel origin, int landmark, Raster<Texel>& texels) const;

    Rgba sheet(int x, int y) const;
    Rgba swatch(int index) const;
    Texel floor(const PixelMask& mask, Pixel at) const;
    Texel face(const PixelMask& mask, Pixel at, int height) const;
    Texel top(const PixelMask& mask, Pixel at) const;
    std::optional<Pixel> paintedTwin(const PixelMask& mask, Pixel at) const;
    Texel painted(const PixelMask& mask, Pixel at, const TilePaint& paint) const;
    Texel shaded(Rgba colour, float shade, float recall) const;

    const Image* m_theme;
    int m_salt;
    std::shared_ptr<const PaintedBoard> m_board;
    Pixel m_shift;
    Rgb m_memory;
    std::array<Rgb, floorLandmarks + faceLandmarks> m_glows; ///< The light that each landmark casts.
};

/// The same for a maze in the race and in the reveal, so that its landmarks can be recognised.
constexpr int saltOf(int floorSerial, int mazeIndex) {
    return scatter(floorSerial, mazeIndex, 0);
}

} // namespace mazerace::client
