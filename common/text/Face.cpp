#include "common/text/Face.hpp"

#include "common/base/Bytes.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazerace::text {
namespace {

/// `x` and `y` are from the bitmap's corner.
int brightnessAt(const FT_Bitmap& bitmap, int x, int y) {
    const unsigned char* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
    if (bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
        return row[x];
    }
    const unsigned char* colour = row + std::ptrdiff_t{x} * 4; // Already multiplied by its opacity.
    return (colour[0] + colour[1] + colour[2] + 3 * std::max({colour[0], colour[1], colour[2]})) / 6;
}

/// Each pixel is the mean of those of the bitmap that it stands for.
Coverage scaledInk(const FT_GlyphSlotRec& slot, double scale) {
    const auto scaled = [&](auto length) { return static_cast<int>(std::lround(length * scale)); };
    const auto columns = static_cast<int>(slot.bitmap.width);
    const auto rows = static_cast<int>(slot.bitmap.rows);
    Coverage ink{scaled(slot.bitmap_left), -scaled(slot.bitmap_top), scaled(columns), scaled(rows)};
    ink.forEachPixel([&](int x, int y) {
        const int left = (x - ink.left) * columns / ink.width;
        const int top = (y - ink.top) * rows / ink.height;
        const int across = std::max(1, columns / ink.width);
        const int down = std::max(1, rows / ink.height);
        int sum = 0;
        for (int index = 0; index < across * down; ++index) {
            sum += brightnessAt(slot.bitmap, left + index % across, top + index / across);
        }
        ink.cover(x, y, static_cast<std::uint8_t>(sum / (across * down)));
    });
    return ink;
}

} // namespace

Face::Face() {
    FT_Init_FreeType(&m_library); // If this fails, so does opening a font.
}

Face::~Face() {
    FT_Done_FreeType(m_library); // And with it the face.
}

std::unique_ptr<Face> Face::fromBytes(std::string bytes) {
    auto face = std::make_unique<Face>();
    face->m_bytes = std::move(bytes);
    face->m_fitsToPixels = true;
    FT_New_Memory_Face(face->m_library, asBytes(face->m_bytes).data(), static_cast<FT_Long>(face->m_bytes.size()), 0,
                       &face->m_face);
    return face->usable() ? std::move(face) : nullptr;
}

std::unique_ptr<Face> Face::fromFile(const std::string& path, int index) {
    auto face = std::make_unique<Face>();
    FT_New_Face(face->m_library, path.c_str(), index, &face->m_face);
    return face->usable() ? std::move(face) : nullptr;
}

bool Face::usable() const {
    return m_face != nullptr && FT_IS_SFNT(m_face) &&
           (FT_IS_SCALABLE(m_face) || (FT_HAS_COLOR(m_face) && FT_HAS_FIXED_SIZES(m_face)));
}

bool Face::has(std::u32string_view characters) {
    const auto indexOf = [&](char32_t character) { return FT_Get_Char_Index(m_face, character); };
    // Some fonts keep their emoji in formats that FreeType draws as nothing.
    return std::ranges::all_of(characters, indexOf) &&
           (!FT_HAS_COLOR(m_face) || characters.empty() || draw(indexOf(characters[0]), 16).ink.width > 0);
}

FT_Face Face::atSize(int pixels) {
    if (std::exchange(m_pixels, pixels) == pixels) {
        return m_face;
    }
    if (FT_IS_SCALABLE(m_face)) {
        FT_Set_Pixel_Sizes(m_face, 0, static_cast<FT_UInt>(pixels));
    } else {
        FT_Select_Size(m_face, m_face->num_fixed_sizes - 1);
    }
    return m_face;
}

Glyph Face::draw(unsigned index, int pixels) {
    // Hinting from side to side makes Latin letters crisp, but would pull apart letters that join.
    const FT_Long hinting = m_fitsToPixels ? FT_LOAD_FORCE_AUTOHINT : FT_LOAD_TARGET_LIGHT;
    const FT_Long source = FT_IS_SCALABLE(m_face) ? hinting | FT_LOAD_NO_BITMAP : FT_LOAD_COLOR;
    if (FT_Load_Glyph(atSize(pixels), index, static_cast<FT_Int32>(source | FT_LOAD_RENDER)) != 0) {
        return {};
    }
    const FT_GlyphSlotRec& slot = *m_face->glyph;
    if (slot.bitmap.pixel_mode != FT_PIXEL_MODE_GRAY && slot.bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
        return {};
    }
    const double scale = static_cast<double>(pixels) / std::max<int>(1, m_face->size->metrics.y_ppem);
    return {scaledInk(slot, scale), static_cast<int>(std::lround(static_cast<double>(slot.advance.x) * scale / 64))};
}

bool Face::changesAdvances() const {
    return m_fitsToPixels || !FT_IS_SCALABLE(m_face);
}

} // namespace mazerace::text
