#include "client/ui/Canvas.hpp"

#include "client/look/LiveryColours.hpp"
#include "common/text/Carets.hpp"
#include "common/text/Fitting.hpp"

#include <algorithm>

namespace mazerace::client {
namespace {

Float2 outwardNormal(Float2 from, Float2 to) {
    return Float2(to.y - from.y, from.x - to.x) / std::max(magnitude(to - from), 0.001F);
}

} // namespace

Canvas::Canvas(sf::RenderTarget& target, text::Font& font, const sf::Texture& sprites)
    : m_target(&target), m_font(&font), m_sprites(&sprites) {}

// In steps, since all text is painted anew at each size that a window being resized passes through.
float Canvas::scale() const {
    const Float2 window = real(m_target->getSize());
    const float wanted = m_zoom * std::min(window.x / usualUnits.x, window.y / usualUnits.y);
    const float most = std::min(window.x / m_needs.x, window.y / m_needs.y);
    return std::max(2.0F, std::floor(std::min(wanted, most) * m_magnification * 12 + 0.001F)) / 12;
}

int Canvas::fontPixels(float size) const {
    return std::max(4, rounded(size * scale()));
}

// With a little to spare, so that text fits the width that widthOf() gave for it.
int Canvas::wholePixels(float units) const {
    return floored(units * scale() + 0.01F);
}

Float2 Canvas::confine(Box box) {
    finish();
    const Float2 window = real(m_target->getSize());
    const Float2 corner = snapped(Float2(box.left, box.top) * scale());
    const Float2 far = snapped(Float2(box.right(), box.bottom()) * scale());
    const Float2 size(std::max(1.0F, far.x - corner.x), std::max(1.0F, far.y - corner.y));
    sf::View view(sfmlRect({}, size));
    view.setViewport({{corner.x / window.x, corner.y / window.y}, {size.x / window.x, size.y / window.y}});
    m_target->setView(view);
    return size;
}

void Canvas::release() {
    finish();
    m_target->setView(sf::View(sfmlRect({}, real(m_target->getSize()))));
}

Box Canvas::centred(float width, float height) const {
    return {(size().x - width) / 2, (size().y - height) / 2, width, height};
}

float Canvas::widthOf(std::string_view text, float size) const {
    return real(m_font->shape(m_font->legible(text), fontPixels(size)).width) / scale();
}

std::vector<float> Canvas::caretsOf(std::string_view text, float size) const {
    std::vector<float> carets;
    for (const int caret : text::caretsOf(*m_font, text, fontPixels(size))) {
        carets.push_back(real(caret) / scale());
    }
    return carets;
}

void Canvas::text(std::string_view text, Float2 at, const TextStyle& style) {
    const int pixels = fontPixels(style.size);
    const std::string shown = text::shortened(*m_font, m_font->legible(text), pixels, wholePixels(style.maxWidth));
    const Float2 anchor(real(m_font->shape(shown, pixels).width) * real(style.align) / 2, real(pixels) * -0.32F);
    const TextTexture& line = m_textTextures.of(*m_font, shown, pixels, style.outlined);
    finish();
    m_mesh.addRectangle(snapped(at * scale() - anchor) + line.corner, line.size, faded(style.colour, m_opacity),
                        {{}, line.size});
    flush(*m_target, m_mesh, line.texture.get());
}

void Canvas::name(std::string_view name, Float2 at, TextStyle style) {
    const float smallest = std::max(13.0F, 0.7F * style.size);
    while (style.size - 1 >= smallest && widthOf(name, style.size) > style.maxWidth) {
        --style.size;
    }
    const std::size_t number = name.size() - (name.find_last_not_of("#0123456789") + 1);
    text(text::shortened(*m_font, m_font->legible(name), fontPixels(style.size), wholePixels(style.maxWidth),
                         std::clamp<std::size_t>(number, 3, 5)),
         at, style);
}

std::vector<std::string> Canvas::wrap(std::string_view text, float size, float width) const {
    std::string paragraph = m_font->legible(text);
    std::ranges::replace(paragraph, '\n', ' ');
    return text::wrapped(*m_font, paragraph, fontPixels(size), wholePixels(width));
}

// Each edge has a fringe, one pixel wide, that fades to nothing: smooth shapes without multisampling.
void Canvas::polygon(Float2 centre, std::span<const Float2> corners, Rgba colour) {
    colour = faded(colour, m_opacity);
    const float pixels = scale();
    const Rgba gone = faded(colour, 0);
    const Vertex middle(centre * pixels, colour);
    const auto fringeAt = [&](std::size_t index) {
        const Float2 corner = corners[index % corners.size()];
        const Float2 before = outwardNormal(corners[(index + corners.size() - 1) % corners.size()], corner);
        const Float2 after = outwardNormal(corner, corners[(index + 1) % corners.size()]);
        const Float2 mitre = (before + after) / std::max(0.4F, 1 + before.x * after.x + before.y * after.y);
        const Float2 at = (centre + corner) * pixels;
        return std::pair(Vertex(at - mitre * 0.5F, colour), Vertex(at + mitre * 0.5F, gone));
    };
    auto from = fringeAt(0);
    for (std::size_t index = 1; index <= corners.size(); ++index) {
        const auto to = fringeAt(index);
        m_mesh.addTriangle(middle, from.first, to.first);
        m_mesh.addQuad(from.first, from.second, to.second, to.first);
        from = to;
    }
}

// A timeline or a map may have hundreds of dots, and a small one looks round with few corners.
void Canvas::disc(Float2 centre, float radius, Rgba colour) {
    star(centre, radius, std::clamp(2 * rounded(radius * scale()), 4, 14), 1, colour);
}

void Canvas::gradient(Box box, Rgba top, Rgba bottom) {
    top = faded(top, m_opacity);
    bottom = faded(bottom, m_opacity);
    if (top.a == 0 && bottom.a == 0) { // It would be blended all the same.
        return;
    }
    const Float2 corner = snapped(Float2(box.left, box.top) * scale());
    const Float2 size = snapped(Float2(box.right(), box.bottom()) * scale()) - corner;
    const Float2 across(std::max(size.x, 1.0F), 0);
    const Float2 down(0, std::max(size.y, 1.0F));
    m_mesh.addQuad({corner, top}, {corner + across, top}, {corner + across + down, bottom}, {corner + down, bottom});
}

void Canvas::glow(Float2 centre, Float2 radii, Rgba colour) {
    constexpr int spokes = 24;
    constexpr int rings = 5;
    const auto vertex = [&](int spoke, int ring) {
        const float reach = real(ring) / rings;
        const Float2 way = heading(real(spoke) / spokes * fullTurn) * reach;
        return Vertex((centre + Float2(way.x * radii.x, way.y * radii.y)) * scale(),
                      faded(colour, m_opacity * smoothStep(1, 0, reach)));
    };
    for (int ring = 0; ring < rings; ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            m_mesh.addQuad(vertex(spoke, ring), vertex(spoke, ring + 1), vertex(spoke + 1, ring + 1),
                           vertex(spoke + 1, ring));
        }
    }
}

void Canvas::arc(Float2 centre, float radius, float angle, float span, float width, Rgba colour) {
    const int steps = std::max(8, rounded(span * 12));
    const auto vertex = [&](int step, float side, bool fringe) {
        const float along = real(step) / real(steps) - 0.5F;
        const float reach = (radius + side * width / 2) * scale() + side * (fringe ? 0.5F : -0.5F);
        return Vertex(centre * scale() + heading(angle + span * along) * reach,
                      faded(colour, fringe ? 0 : smoothStep(0.5F, 0.3F, std::abs(along))));
    };
    for (int step = 0; step < steps; ++step) {
        m_mesh.addQuad(vertex(step, -1, false), vertex(step + 1, -1, false), vertex(step + 1, 1, false),
                       vertex(step, 1, false));
        for (const float side : {-1.0F, 1.0F}) {
            m_mesh.addQuad(vertex(step, side, false), vertex(step + 1, side, false), vertex(step + 1, side, true),
                           vertex(step, side, true));
        }
    }
}

void Canvas::beam(Float2 from, float reach, float angle, float span, Rgba colour) {
    const auto vertex = [&](float aside) {
        return Vertex((from + heading(angle + aside) * reach) * scale(), faded(colour, 0));
    };
    m_mesh.addTriangle({from * scale(), colour}, vertex(-span / 2), vertex(span / 2));
}

void Canvas::rule(Float2 centre, float width) {
    const Float2 middle = snapped(centre * scale());
    const Float2 down(0, std::ceil(scale()));
    const Rgba gone = faded(ink::brass, 0);
    for (const float reach : {-width / 2, width / 2}) {
        const Float2 end = middle + Float2(reach * scale(), 0);
        m_mesh.addQuad({middle, ink::brass}, {end, gone}, {end + down, gone}, {middle + down, ink::brass});
    }
    star((middle + down / 2.0F) / scale(), 5, 4, 0.6F, ink::brass);
}

void Canvas::panel(Box box, Rgba edge, float opacity) {
    constexpr float notch = 4;
    constexpr float bracket = 12;
    const Rgba fill = faded(ink::night, opacity * m_opacity);
    const Rgba line = faded(edge, 0.6F);
    rectangle({box.left, box.top + notch, box.width, box.height - 2 * notch}, fill);
    for (const float y : {box.top, box.bottom() - notch}) {
        rectangle({box.left + notch, y, box.width - 2 * notch, notch}, fill);
    }

    // The corners are stepped, like the art, and heavier than the lines between them.
    for (const float downwards : {1.0F, -1.0F}) {
        for (const float rightwards : {1.0F, -1.0F}) {
            const auto inset = [&](Box part, Rgba colour) {
                part.left = rightwards > 0 ? box.left + part.left : box.right() - part.right();
                part.top = downwards > 0 ? box.top + part.top : box.bottom() - part.bottom();
                rectangle(part, colour);
            };
            inset({notch, 0, box.width / 2 - notch, 1}, line);
            inset({0, notch, 1, box.height / 2 - notch}, line);
            inset({notch, 0, bracket, 2}, edge);
            inset({0, notch, 2, bracket}, edge);
            inset({2, 2, 2, 2}, edge);
        }
    }
}

void Canvas::marker(int livery, Float2 centre, float radius, float opacity) {
    const looks::Marker& shape = looks::markers.at(looks::shapeOf(livery));
    star(centre + Float2(0, shape.drop * radius), radius * shape.size, shape.points, shape.inner,
         faded(liveryColour(livery), opacity), shape.turn);
}

void Canvas::sprite(Rect source, Float2 centre, float zoom, Rgba tint) {
    finish();
    const Float2 size = source.size * std::max(1.0F, std::round(zoom * scale()));
    m_mesh.addRectangle(snapped(centre * scale() - size / 2.0F), size, faded(tint, m_opacity), source);
    flush(*m_target, m_mesh, m_sprites);
}

void Canvas::hints(std::initializer_list<Hint> hints, Float2 centre) {
    constexpr float gap = 34;
    const auto capWidth = [&](const Hint& hint) { return widthOf(hint.key, 18) + 22; };
    const auto fullWidth = [&](const Hint& hint) { return capWidth(hint) + 10 + widthOf(hint.action, 21) + gap; };

    float x = centre.x + gap / 2;
    for (const Hint& hint : hints) {
        x -= fullWidth(hint) / 2;
    }
    for (const Hint& hint : hints) {
        const Box cap{x, centre.y - 14, capWidth(hint), 28};
        rectangle({cap.left, cap.top + 2, cap.width, cap.height}, ink::brass);
        rectangle({cap.left + 2, cap.top, cap.width - 4, 2}, ink::plain);
        rectangle({cap.left, cap.top + 2, cap.width, cap.height - 4}, ink::plain);
        text(hint.key, cap.centre(), {18, ink::night, Align::Centre});
        text(hint.action, {cap.right() + 10, centre.y}, {21, ink::bright, Align::Left, 900, true});
        x += fullWidth(hint);
    }
}

} // namespace mazerace::client
