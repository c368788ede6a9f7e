// Triangles that are gathered, then drawn in one call.
#pragma once

#include "client/render/Maths.hpp"
#include "client/sfml/Graphics.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Context.hpp>

#include <vector>

namespace mazerace::client {

class Mesh {
public:
    /// The corners go round the edge.
    void addQuad(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c, const sf::Vertex& d) {
        m_vertices.insert(m_vertices.end(), {a, b, c, a, c, d});
    }

    void addTriangle(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c) {
        m_vertices.insert(m_vertices.end(), {a, b, c});
    }

    /// `source` is the part of the texture to show, if there is one.
    void addRectangle(Float2 corner, Float2 size, sf::Color colour, sf::FloatRect source = {}) {
        const Float2 from = sfml::cornerOf(source);
        const Float2 extent = sfml::sizeOf(source);
        const auto vertex = [&](float x, float y) {
            return sf::Vertex(corner + Float2(size.x * x, size.y * y), colour,
                              from + Float2(extent.x * x, extent.y * y));
        };
        addQuad(vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 1));
    }

    /// The band between two circles, shaded from one colour to the other.
    void addRing(Float2 centre, float inner, float outer, sf::Color innerColour, sf::Color outerColour) {
        constexpr int sides = 48;
        for (int side = 0; side < sides; ++side) {
            const Float2 from = heading(real(side) * fullTurn / sides);
            const Float2 to = heading(real((side + 1) % sides) * fullTurn / sides);
            addQuad({centre + from * inner, innerColour}, {centre + from * outer, outerColour},
                    {centre + to * outer, outerColour}, {centre + to * inner, innerColour});
        }
    }

    /// Its ends are square and overshoot by half the width, so that a chain of lines has no gaps at its corners.
    void addLine(Float2 from, Float2 to, float width, sf::Color colour) {
        const float length = magnitude(to - from);
        const Float2 along = (length > 0 ? (to - from) / length : Float2(1, 0)) * (width / 2);
        const Float2 across(-along.y, along.x);
        addQuad({from - along - across, colour}, {to + along - across, colour}, {to + along + across, colour},
                {from - along + across, colour});
    }

    /// Draws what has been gathered, and forgets it.
    void flush(sf::RenderTarget& target, const sf::Texture* texture = nullptr,
               const sf::BlendMode& blend = sf::BlendAlpha) {
        sf::RenderStates states(blend);
        states.texture = texture;
        target.draw(m_vertices.data(), m_vertices.size(), sf::PrimitiveType::Triangles, states);
        m_vertices.clear();
    }

    /// The same for what is large and opaque. The driver starts on it at once, while the rest of the frame is made.
    void flushGround(sf::RenderTarget& target, const sf::Texture& texture) {
        flush(target, &texture, sf::BlendNone);
        if (static const auto start = sf::Context::getFunction("glFlush"); start != nullptr) {
            start();
        }
    }

private:
    std::vector<sf::Vertex> m_vertices;
};

} // namespace mazerace::client
