#include "server/viewer/Outlines.hpp"

#include <span>

namespace mazerace::viewer {
namespace {

using client::Float2;
using client::Vertex;

client::Rgba meanColour(std::span<const Vertex> corners) {
    client::Rgb sum;
    float opacity = 0;
    for (const Vertex& corner : corners) {
        sum += client::toRgb(corner.colour) * corner.colour.a;
        opacity += client::real(corner.colour.a);
    }
    return opacity > 0 ? client::toColour(sum / opacity + client::Rgb(1, 1, 1) / 510,
                                          opacity / 255 / client::real(corners.size()))
                       : client::transparent;
}

/// If the two share an edge, the piece's other corners take that edge's place in the outline.
bool join(std::vector<Float2>& outline, std::vector<Float2> piece) {
    for (std::size_t turn = 0; turn < 2 * piece.size(); ++turn) {
        if (turn == piece.size()) {
            std::ranges::reverse(piece);
        }
        for (auto corner = outline.begin(); corner != outline.end(); ++corner) {
            if (*corner == piece.front() &&
                (corner + 1 != outline.end() ? corner[1] : outline.front()) == piece.back()) {
                outline.insert(corner + 1, piece.begin() + 1, piece.end() - 1);
                return true;
            }
        }
        std::ranges::rotate(piece, piece.begin() + 1);
    }
    return false;
}

} // namespace

std::vector<Outline> outlinesOf(const client::Mesh& mesh) {
    std::vector<Outline> outlines;
    for (std::span rest(mesh.vertices()); !rest.empty();) {
        std::vector vertices{rest[0], rest[1], rest[2]};
        if (rest.size() >= 6 && rest[3].position == rest[0].position && rest[4].position == rest[2].position) {
            vertices.push_back(rest[5]);
        }
        rest = rest.subspan(vertices.size() == 4 ? 6 : 3);
        Outline piece{meanColour(vertices)};
        std::ranges::transform(vertices, std::back_inserter(piece.corners), &Vertex::position);
        const bool alike = !outlines.empty() && outlines.back().colour == piece.colour;
        if (piece.colour.a > 0 && !(alike && join(outlines.back().corners, piece.corners))) {
            outlines.push_back(std::move(piece));
        }
    }
    return outlines;
}

} // namespace mazerace::viewer
