// One font file, whose glyphs FreeType draws.
#pragma once

#include "common/text/Coverage.hpp"

#include <memory>
#include <string>
#include <string_view>

struct FT_FaceRec_;    // NOLINT(readability-identifier-naming)
struct FT_LibraryRec_; // NOLINT(readability-identifier-naming)

namespace mazerace::text {

struct Glyph {
    Coverage ink;
    int advance = 0;

    std::size_t bytes() const { return ink.bytes(); }
};

class Face {
public:
    /// Each gives null for what is not a font that can be shaped and drawn at any size. The first is for the game's own
    /// font, whose letters are fitted to whole pixels.
    static std::unique_ptr<Face> fromBytes(std::string bytes);
    static std::unique_ptr<Face> fromFile(const std::string& path, int index);

    Face();
    ~Face();
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    bool has(std::u32string_view characters);

    /// FreeType's face, set to that size.
    FT_FaceRec_* atSize(int pixels);

    /// A colour emoji is drawn by its brightness. A glyph that cannot be drawn is empty.
    Glyph draw(unsigned index, int pixels);

    /// If so, go by the advances that draw() gives, and not by the shaper's.
    bool changesAdvances() const;

private:
    bool usable() const;

    std::string m_bytes; ///< FreeType goes on reading these.
    FT_LibraryRec_* m_library = nullptr;
    FT_FaceRec_* m_face = nullptr;
    bool m_fitsToPixels = false;
    int m_pixels = 0;
};

} // namespace mazerace::text
