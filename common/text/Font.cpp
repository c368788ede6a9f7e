#include "common/text/Font.hpp"

#include "common/base/Text.hpp"
#include "common/text/Clusters.hpp"
#include "common/text/Direction.hpp"
#include "common/text/StandIns.hpp"
#include "common/text/SystemFonts.hpp"

#include <raqm.h>

#include <algorithm>
#include <cmath>

namespace mazerace::text {
namespace {

/// Raqm orders the characters, and has HarfBuzz shape each run of one script and face. Gives the glyphs from left to
/// right, each with the index of its character.
std::vector<raqm_glyph_t> shapedGlyphs(const std::vector<std::uint32_t>& characters, const std::vector<FT_Face>& faces,
                                       Direction direction) {
    const std::unique_ptr<raqm_t, decltype(&raqm_destroy)> owner(raqm_create(), raqm_destroy);
    raqm_t* raqm = owner.get();
    if (characters.empty() || !raqm_set_text(raqm, characters.data(), characters.size())) {
        return {};
    }
    raqm_set_par_direction(raqm, direction == Direction::LeftToRight ? RAQM_DIRECTION_LTR : RAQM_DIRECTION_RTL);
    for (std::size_t index = 0; index < faces.size(); ++index) {
        raqm_set_freetype_face_range(raqm, faces[index], index, 1);
    }
    raqm_set_freetype_load_flags(raqm, FT_LOAD_NO_HINTING);
    std::size_t count = 0;
    const raqm_glyph_t* glyphs = raqm_layout(raqm) ? raqm_get_glyphs(raqm, &count) : nullptr;
    return {glyphs, glyphs + count};
}

int wholePixels(int sixtyFourths) {
    return static_cast<int>(std::lround(sixtyFourths / 64.0));
}

} // namespace

Font::Font(std::chrono::milliseconds patience) : m_patience(patience) {}

Font::~Font() = default;

bool Font::loadOwn(std::string bytes) {
    m_own = Face::fromBytes(std::move(bytes));
    return m_own != nullptr;
}

Face* Font::faceFor(std::string_view cluster) {
    std::u32string visible;
    for (std::string_view rest = cluster; !rest.empty();) {
        if (const char32_t character = takeCharacter(rest); character >= ' ' && !isZeroWidth(character)) {
            visible += character;
        }
    }
    if (m_own && m_own->has(visible)) {
        return m_own.get();
    }
    if (!m_system) {
        m_system = std::make_unique<SystemFonts>();
    }
    if (!m_system->ready(m_patience)) {
        return nullptr;
    }
    return m_choices.get(std::string(cluster), [&] { return Choice{m_system->having(visible)}; }).face;
}

std::string Font::legible(std::string_view text) {
    return withStandIns(text, [this](std::string_view cluster) { return has(cluster); });
}

const Glyph& Font::glyphOf(Face* face, unsigned index, int pixels) {
    return m_glyphs.get({face, index, pixels}, [&] { return face->draw(index, pixels); });
}

const Line& Font::shape(std::string_view text, int pixels) {
    return m_lines.get({std::string(text), pixels}, [&] { return layOut(text, pixels); });
}

std::vector<Face*> Font::facesFor(const std::vector<std::string_view>& clusters) {
    std::vector<Face*> faces;
    Face* face = nullptr;
    for (const std::string_view cluster : clusters) {
        // A space stays in the face of its word, which knows how wide it should be. Each change of face is slow, too.
        if (cluster != " " || face == nullptr || face->changesAdvances() || !face->has(U" ")) {
            face = faceFor(cluster);
        }
        faces.push_back(face);
    }
    return faces;
}

Line Font::layOut(std::string_view text, int pixels) {
    const std::vector<std::string_view> clusters = clustersOf(text);
    const std::vector<Face*> faces = facesFor(clusters);
    std::vector<std::uint32_t> characters;
    std::vector<FT_Face> sizedFaces;    // For each character.
    std::vector<std::size_t> clusterAt; // Likewise.
    for (std::size_t index = 0; index < clusters.size(); ++index) {
        // In a seed or a room's code, each letter should stand by itself. A non-joiner sees to that, since Raqm 0.7
        // leaks memory on each line that turns ligatures off.
        const std::string cluster = std::string(clusters[index]) + (faces[index] == m_own.get() ? "\u200c" : "");
        for (std::string_view rest = cluster; faces[index] != nullptr && !rest.empty();) {
            characters.push_back(takeCharacter(rest));
            sizedFaces.push_back(faces[index]->atSize(pixels));
            clusterAt.push_back(index);
        }
    }

    Line line{.clusters = std::vector<Line::Extent>(clusters.size()), .textBytes = text.size()};
    for (const raqm_glyph_t& glyph : shapedGlyphs(characters, sizedFaces, directionOf(text))) {
        if (glyph.index == 0) {
            continue; // The face's box, for a character that should be invisible.
        }
        const std::size_t cluster = clusterAt.at(glyph.cluster);
        Face* face = faces[cluster];
        const int advance = face->changesAdvances() && glyph.x_advance != 0 ? glyphOf(face, glyph.index, pixels).advance
                                                                            : wholePixels(glyph.x_advance);
        line.glyphs.push_back(
            {face, glyph.index, line.width + wholePixels(glyph.x_offset), -wholePixels(glyph.y_offset)});
        Line::Extent& extent = line.clusters[cluster];
        extent = {extent.width == 0 ? line.width : extent.left, extent.width + advance};
        line.width += advance;
    }
    return line;
}

Coverage Font::paint(std::string_view text, int pixels) {
    const Line& line = shape(text, pixels);
    int left = 0;
    int right = 0;
    int top = 0;
    int bottom = 0;
    for (const Line::PlacedGlyph& glyph : line.glyphs) {
        const Coverage& ink = glyphOf(glyph.face, glyph.index, pixels).ink;
        left = std::clamp(glyph.x + ink.left, -pixels / 2, left);
        right = std::clamp(glyph.x + ink.right(), right, std::max(0, line.width) + pixels / 2);
        top = std::clamp(glyph.y + ink.top, -pixels * 5 / 4, top);
        bottom = std::clamp(glyph.y + ink.bottom(), bottom, pixels * 3 / 5);
    }
    Coverage painted{left, top, right - left, bottom - top};
    for (const Line::PlacedGlyph& glyph : line.glyphs) {
        const Coverage& ink = glyphOf(glyph.face, glyph.index, pixels).ink;
        ink.forEachPixel([&](int x, int y) { painted.cover(glyph.x + x, glyph.y + y, ink.at(x, y)); });
    }
    return painted;
}

} // namespace mazerace::text
