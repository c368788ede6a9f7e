#pragma once

#include "client/audio/ModeSounds.hpp"

namespace mazerace::client {

constexpr Sound rivalQuotaSound{"rival-quota"};
constexpr Sound rivalFinishSound{"rival-finish"};
constexpr float coinThrottleSeconds = 0.15F; ///< For the audience.

/// For a file that is a G. A player hears this note, from 0, of the scale that every tune shares, and the audience one
/// of two pitches, by the racer's seat.
float coinPitch(int note, Seat seat, const AudioListener& listener);

/// Coins, teleporters, spikes and exits, and with `onFoot` the racers' steps.
ModeSounds pickupSounds(bool onFoot = true);

} // namespace mazerace::client
