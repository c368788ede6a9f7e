// A canvas fills outlines, each in one colour, where the game draws shaded triangles.
#pragma once

#include "client/look/sprites/Mesh.hpp"

namespace mazerace::viewer {

struct Outline {
    client::Rgba colour;
    std::vector<client::Float2> corners;
};

/// Each quad or triangle gets the mean of its colours. One that adjoins the last, in the same colour, is joined to it:
/// that leaves fewer corners to send, and no seam.
std::vector<Outline> outlinesOf(const client::Mesh& mesh);

} // namespace mazerace::viewer
