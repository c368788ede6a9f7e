// Shapes and paints lines of UTF-8: in the game's own font, and in the system's for each cluster that it lacks. Sizes
// and places are in pixels. One thread at a time may use a Font.
//
// Its caches take at most 13 MiB, whatever it is given. Each of the system's fonts is opened at most once.
#pragma once

#include "common/text/Cache.hpp"
#include "common/text/Face.hpp"

#include <chrono>
#include <tuple>

namespace mazerace::text {

class SystemFonts;

struct Line {
    struct PlacedGlyph {
        Face* face = nullptr;
        unsigned index = 0;
        int x = 0;
        int y = 0;
    };

    /// A cluster that is invisible, or part of its neighbour's ligature, has no width.
    struct Extent {
        int left = 0;
        int width = 0;
    };

    std::vector<PlacedGlyph> glyphs; ///< From left to right.
    std::vector<Extent> clusters;    ///< In the order of the text.
    int width = 0;
    std::size_t textBytes = 0;

    std::size_t bytes() const {
        return glyphs.capacity() * sizeof(PlacedGlyph) + clusters.capacity() * sizeof(Extent) + textBytes;
    }
};

class Font {
public:
    /// The system's fonts are not looked for until a cluster needs one. If that takes longer than `patience`, this
    /// carries on without them until they are found.
    explicit Font(std::chrono::milliseconds patience = std::chrono::hours(1));
    ~Font();
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;

    /// Call this first, or never. False if the bytes are not a font.
    bool loadOwn(std::string bytes);

    bool has(std::string_view cluster) { return faceFor(cluster) != nullptr; }

    /// With stand-ins for what no font has. Do this before text is cut or wrapped, so that a name keeps its stand-in.
    std::string legible(std::string_view text);

    /// Of text that is legible, in its directionOf(). The reference is good until the next call.
    const Line& shape(std::string_view text, int pixels);

    /// Marks that are piled far above or below the line are cut off.
    Coverage paint(std::string_view text, int pixels);

private:
    struct Choice {
        Face* face = nullptr;

        static std::size_t bytes() { return 0; }
    };

    Face* faceFor(std::string_view cluster);
    std::vector<Face*> facesFor(const std::vector<std::string_view>& clusters);
    const Glyph& glyphOf(Face* face, unsigned index, int pixels);
    Line layOut(std::string_view text, int pixels);

    std::chrono::milliseconds m_patience;
    std::unique_ptr<Face> m_own;
    std::unique_ptr<SystemFonts> m_system;
    Cache<std::string, Choice> m_choices{512U << 10U};
    Cache<std::tuple<std::string, int>, Line> m_lines{2U << 20U};
    Cache<std::tuple<Face*, unsigned, int>, Glyph> m_glyphs{4U << 20U};
};

} // namespace mazerace::text
