// The picture files in the assets folder. The docstrings in scripts/art give each sheet's layout.
#pragma once

#include "client/look/Maths.hpp"
#include "client/look/Raster.hpp"
#include "common/base/Result.hpp"

#include <array>
#include <filesystem>

namespace mazerace::client {

using Image = Raster<Rgba>;

constexpr int themeCount = 10;
constexpr int faceHeight = 9; ///< How many of a wall's lowest pixels are its front face.

/// A file of sprites, and its place in the atlas.
struct Sheet {
    std::string file;
    Pixel size;
    Pixel corner;

    Rect part(Pixel at, Pixel extent) const { return {real(corner + at), real(extent)}; }
    /// Of a row of squares, whose `top` is in pixels.
    Rect cell(int column, int top, int side = tilePixels) const { return part({column * side, top}, {side, side}); }
};

/// Call before main(), to initialise a constant.
Sheet declareSheet(std::string file, Pixel size);

const std::vector<Sheet>& declaredSheets();

Result<std::string> readAsset(const std::filesystem::path& file);

/// Why a file that failed to load is of no use.
tl::unexpected<Error> unusableAsset(const std::filesystem::path& file);

/// The error names a file that is missing, unreadable or of the wrong size.
Result<Image> loadSheet(const std::filesystem::path& folder, const Sheet& sheet);

struct Themes {
    std::array<Image, themeCount> sheets;

    const Image& operator[](int index) const { return sheets.at(static_cast<std::size_t>(index) % sheets.size()); }
};

Result<Themes> loadThemes(const std::filesystem::path& folder);

} // namespace mazerace::client
