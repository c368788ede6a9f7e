// The effects and tunes that exist, with their files' names. How loud each is, is in the file itself.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace mazerace::client {

/// In the order of effectNames.
enum class Effect {
    Coin,
    Quota,
    Charge,
    Teleport,
    SpikesWarning,
    Spikes,
    Stun,
    Step1,
    Step2,
    Step3,
    Step4,
    RivalFinish,
    RivalQuota,
    RivalTeleport,
    Countdown,
    Go,
    Hurry,
    Finish,
    TimeUp,
    Lights,
    Podium,
    MenuMove,
    MenuAccept,
    MenuBack,
    MenuError,
    MenuChat,
    MenuJoined,
};

constexpr auto effectNames = std::to_array<std::string_view>(
    {"coin",      "quota",       "charge",    "teleport",   "spikes-warning", "spikes",      "stun",
     "step-1",    "step-2",      "step-3",    "step-4",     "rival-finish",   "rival-quota", "rival-teleport",
     "countdown", "go",          "hurry",     "finish",     "time-up",        "lights",      "podium",
     "menu-move", "menu-accept", "menu-back", "menu-error", "menu-chat",      "menu-joined"});
static_assert(effectNames.size() == static_cast<std::size_t>(Effect::MenuJoined) + 1);

/// The themes' tunes in the themes' order, and then the title's.
constexpr auto tuneNames = std::to_array<std::string_view>({"crypt", "ruin", "crystal", "ice", "ember", "title"});
constexpr std::size_t titleTune = tuneNames.size() - 1;

/// One playing of an effect.
struct Play {
    Effect effect = Effect::Coin;
    float gain = 1;
    float pitch = 1; ///< 2 is an octave up.
    float pan = 0;   ///< From -1 on the left to 1 on the right. Only a mono file can be panned.
};

} // namespace mazerace::client
