// What makes the ghosts' den a place: an iron gate, and a headstone for each ghost round a glowing sigil. A scene does
// not say where the den is, so it is found by the posts of its gate in the mask.
#pragma once

#include "client/render/Sprites.hpp"
#include "client/render/Viewing.hpp"

namespace mazerace::client {

/// The middle of the gate, or empty while that is not known.
std::optional<Float2> denGateOf(const PixelMask& mask);

/// `seen` says how well a place has ever shown.
void addDenFittings(Sprites& sprites, Float2 gate, const std::function<float(Float2)>& seen, const Viewing& viewing);

/// The light of the sigil.
Flare denFlare(Float2 gate);

} // namespace mazerace::client
