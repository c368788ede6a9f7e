// Triangles that are gathered, then drawn in one call.
#pragma once

#include "client/look/Maths.hpp"

#include <vector>

namespace mazerace::client {

struct Vertex {
    Float2 position;
    Rgba colour = white;
    Float2 source; ///< In the texture, if there is one.
};

class Mesh {
public:
    /// The corners go round the edge.
    void addQuad(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
        m_vertices.insert(m_vertices.end(), {a, b, c, a, c, d});
    }

    void addTriangle(const Vertex& a, const Vertex& b, const Vertex& c) {
        m_vertices.insert(m_vertices.end(), {a, b, c});
    }

    /// `source` is the part of the texture to show, if there is one.
    void addRectangle(Float2 corner, Float2 size, Rgba colour, Rect source = {}) {
        const Float2 from = source.corner;
        const Float2 extent = source.size;
        const auto vertex = [&](float x, float y) {
            return Vertex(corner + Float2(size.x * x, size.y * y), colour, from + Float2(extent.x * x, extent.y * y));
        };
        addQuad(vertex(0, 0), vertex(1, 0), vertex(1, 1), vertex(0, 1));
    }

    /// The band between two circles, shaded from one colour to the other.
    void addRing(Float2 centre, float inner, float outer, Rgba innerColour, Rgba outerColour) {
        constexpr int sides = 48;
        for (int side = 0; side < sides; ++side) {
            const Float2 from = heading(real(side) * fullTurn / sides);
            const Float2 to = heading(real((side + 1) % sides) * fullTurn / sides);
            addQuad({centre + from * inner, innerColour}, {centre + from * outer, outerColour},
                    {centre + to * outer, outerColour}, {centre + to * inner, innerColour});
        }
    }

    /// Its ends are square and overshoot by half the width, so that a chain of lines has no gaps at its corners.
    void addLine(Float2 from, Float2 to, float width, Rgba colour) {
        const float length = magnitude(to - from);
        const Float2 along = (length > 0 ? (to - from) / length : Float2(1, 0)) * (width / 2);
        const Float2 across(-along.y, along.x);
        addQuad({from - along - across, colour}, {to + along - across, colour}, {to + along + across, colour},
                {from - along + across, colour});
    }

    /// Three to a triangle.
    const std::vector<Vertex>& vertices() const { return m_vertices; }
    void clear() { m_vertices.clear(); }

private:
    std::vector<Vertex> m_vertices;
};

} // namespace mazerace::client
