// How a mode that is flown differs to the ear. What happens to a ship is decided as for any fighter, and then given a
// ship's sound.
#pragma once

#include "client/audio/Sounds.hpp"

#include <vector>

namespace mazerace::client {

/// Puts each sound of a body, or of what lurks, in a machine's voice.
void refitForShips(std::vector<Play>& plays);

/// For one who now holds so many: a keycard, higher than the one before, or at last the artifact.
Play voiceOfPrize(int held, int quota);

} // namespace mazerace::client
