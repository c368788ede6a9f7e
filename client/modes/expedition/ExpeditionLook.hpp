// How an expedition looks: its sealed chest, and what is done with its loot.
#pragma once

#include "client/modes/expedition/ExpeditionClient.hpp"
#include "client/render/ModeLook.hpp"

namespace mazerace::client {

inline const sf::Color sealColour = solidColour(0xff64c0);

} // namespace mazerace::client
