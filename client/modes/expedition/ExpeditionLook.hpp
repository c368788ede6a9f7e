// How an expedition looks: its sealed chest, and what is done with its loot.
#pragma once

#include "client/render/ModeLook.hpp"

namespace mazerace::client {

const ModeLook& expeditionLook();

inline const sf::Color sealColour = solidColour(0xff64c0);

} // namespace mazerace::client
