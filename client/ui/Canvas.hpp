// What the HUD and the screens draw with: text, smooth shapes, panels, key hints and sprites, in the game's one style.
//
// Layouts are written in units of which the canvas has at least 960 across and 720 down, whatever the window, unless
// fit() asks for fewer. They are turned into the window's own pixels before anything is drawn, so text is as sharp as
// the screen allows.
#pragma once

#include "client/look/LiveryColours.hpp"
#include "client/look/ShapePainter.hpp"
#include "client/render/Drawing.hpp"
#include "client/ui/TextTextures.hpp"

#include <span>
#include <string_view>

namespace mazerace::client {

enum class Align { Left, Centre, Right };

struct TextStyle {
    float size = 20;
    Rgba colour = ink::plain;
    Align align = Align::Left;
    float maxWidth = 900;  ///< Longer text is cut short with an ellipsis.
    bool outlined = false; ///< For text that has no panel behind it.
};

class Canvas final : public ShapePainter {
public:
    Canvas(sf::RenderTarget& target, text::Font& font, const sf::Texture& sprites);

    static inline const Float2 usualUnits{960, 720};

    /// Makes what is drawn next `zoom` times its usual size, or as near to that as leaves it the units that it `needs`.
    void fit(float zoom, Float2 needs) {
        m_zoom = zoom;
        m_needs = needs;
    }

    /// Scales all that is drawn next, on top of that, until it is set back to 1.
    void magnify(float factor) { m_magnification = factor; }

    /// Makes the text, polygons, rectangles, glows and sprites that are drawn next less opaque, until it is set back to
    /// 1. A panel's backing fades faster than what is written on it.
    void fade(float opacity) { m_opacity = opacity; }

    /// Draws the shapes that are still gathered.
    void finish() { flush(*m_target, m_mesh); }

    /// Until release(), the box stands for the whole window, for the canvas and its target alike: coordinates begin at
    /// its corner, and nothing is drawn outside it. Returns its size in the window's pixels.
    Float2 confine(Box box);
    void release();

    Float2 size() const { return toUnits(real(m_target->getView().getSize())); }
    Float2 toUnits(Float2 windowPixels) const { return windowPixels / scale(); }
    Box centred(float width, float height) const;

    /// One line of UTF-8, with `at.y` half way up its capitals. What no font has is drawn as a stand-in.
    void text(std::string_view text, Float2 at, const TextStyle& style);
    /// The same, but one that is too long is made smaller, and then cut in the middle: its end may be all
    /// that tells it from another.
    void name(std::string_view name, Float2 at, TextStyle style);
    float widthOf(std::string_view text, float size) const;
    bool canDraw(std::string_view cluster) const { return m_font->has(cluster); }

    /// From the line's left: at the start of the text, and then after each cluster.
    std::vector<float> caretsOf(std::string_view text, float size) const;

    /// Breaks between words where it can, and within one where it must.
    std::vector<std::string> wrap(std::string_view text, float size, float width) const;

    void polygon(Float2 centre, std::span<const Float2> corners, Rgba colour) override;
    void disc(Float2 centre, float radius, Rgba colour) override;
    void rectangle(Box box, Rgba colour) override { gradient(box, colour, colour); }
    void gradient(Box box, Rgba top, Rgba bottom);

    /// An ellipse of colour that fades to nothing at its edge.
    void glow(Float2 centre, Float2 radii, Rgba colour);

    /// Part of a circle, `span` radians long about `angle`, that fades out towards its ends.
    void arc(Float2 centre, float radius, float angle, float span, float width, Rgba colour);

    /// A wedge of light that fades out towards its far end.
    void beam(Float2 from, float reach, float angle, float span, Rgba colour);

    /// A line that fades out towards both ends.
    void rule(Float2 centre, float width);
    void panel(Box box, Rgba edge = ink::brass, float opacity = 0.9F);

    /// A livery's shape in its colour.
    void marker(int livery, Float2 centre, float radius, float opacity = 1);
    void sprite(Rect source, Float2 centre, float zoom, Rgba tint = white) override;

    struct Hint {
        std::string key;
        std::string action;
    };

    /// A centred row of keycaps, each followed by what it does.
    void hints(std::initializer_list<Hint> hints, Float2 centre);

private:
    float scale() const;
    int fontPixels(float size) const;
    int wholePixels(float units) const;

    sf::RenderTarget* m_target;
    text::Font* m_font;
    const sf::Texture* m_sprites;
    TextTextures m_textTextures;
    Mesh m_mesh;
    float m_zoom = 1;
    float m_magnification = 1;
    float m_opacity = 1;
    Float2 m_needs = usualUnits;
};

} // namespace mazerace::client
