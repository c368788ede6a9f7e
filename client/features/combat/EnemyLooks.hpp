// How each kind of enemy looks. A new one needs a row here and a sheet in assets/enemies, laid out as
// docs/contributors/assets.md says.
#pragma once

#include "client/look/LiveryColours.hpp"
#include "common/features/combat/Components.hpp"

namespace mazerace::client {

/// How far through its death a boss stops writhing and flies apart.
constexpr float bossBurstsAt = 0.64F;

/// How a sheet is laid out, and how what is on it moves.
struct EnemyBody {
    static constexpr int poses = 14; ///< The columns of a sheet.

    int cell = 32;         ///< The side of one picture.
    int feet = 18;         ///< How far down it the feet are.
    int facings = 8;       ///< A row for each, in each phase.
    int phases = 1;        ///< More than one makes it a boss, which shines, and dies in a blaze.
    bool rooted = false;   ///< It always has a `facing`.
    bool overhead = false; ///< It is seen from straight above, like a ship, and blows up like one.
    bool hovers = false;   ///< It bobs, and runs through its walk whenever it is awake.
    bool spun = false;     ///< Its one facing is turned as it is drawn.
    float stride = 4;      ///< Pixels for each picture of its walk.

    constexpr bool boss() const { return phases > 1; }
};

namespace build {
constexpr EnemyBody walker;
constexpr EnemyBody post{.facings = 16, .rooted = true};
constexpr EnemyBody flyer{.feet = 16, .facings = 16, .rooted = true, .overhead = true, .hovers = true};
constexpr EnemyBody giant{.cell = 64, .feet = 41, .facings = 1, .phases = 4, .stride = 7};
constexpr EnemyBody spinner{.cell = 64, .feet = 32, .facings = 1, .phases = 4, .overhead = true, .spun = true};
constexpr EnemyBody idol{
    .cell = 64, .feet = 32, .facings = 1, .phases = 4, .rooted = true, .overhead = true, .hovers = true};
} // namespace build

enum class BossEnd { Shatters, Bursts, Implodes, Ascends };

struct SpeciesLook : EnemyBody {
    ThingKind kind = 0;
    std::string_view sheet;
    float shadow = 1;  ///< Against a racer's.
    float height = 12; ///< Where its health bar goes.
    Colour debris = 0;
    std::array<Colour, 4> light{}; ///< Of its warnings and bolts, by phase.
    BossEnd end = BossEnd::Shatters;

    Rgba lightIn(int phase) const {
        return solidColour(light.at(static_cast<std::size_t>(std::clamp(phase, 0, phases - 1))));
    }
};

constexpr std::array<SpeciesLook, 8> enemyLooks{{
    {build::walker, kind::crawler, "crawler", 1.2F, 12, 0xd83838, {0xff6040}},
    {build::walker, kind::spider, "spider", 1.5F, 15, 0xb058f0, {0xff6040}},
    {build::post, kind::turret, "turret", 1.7F, 14, 0xdc9c20, {0xff8c28}},
    {build::giant, kind::beast, "beast", 4.2F, 37, 0x8e82ac, {0x2ca4c0, 0x68dce4, 0xff64c0, 0xff7c1c}},
    {build::flyer, kind::drone, "drone", 1.4F, 12, 0xc08034, {0xff5030}},
    {build::spinner,
     kind::scarab,
     "scarab",
     3.6F,
     26,
     0x249078,
     {0xa06020, 0xffb040, 0xffb040, 0xff9028},
     BossEnd::Bursts},
    {build::idol,
     kind::watcher,
     "watcher",
     3.6F,
     26,
     0xc8b088,
     {0x1c7c58, 0x50f0a0, 0x50f0a0, 0x90ff70},
     BossEnd::Implodes},
    {build::idol,
     kind::pharaoh,
     "pharaoh",
     3.2F,
     26,
     0xffd040,
     {0x1c6c8c, 0x50d0ff, 0x50d0ff, 0xc070ff},
     BossEnd::Ascends},
}};

/// An enemy with no look of its own borrows the first.
constexpr const SpeciesLook& enemyLookOf(ThingKind kind) {
    const auto* found = std::ranges::find(enemyLooks, kind, &SpeciesLook::kind);
    return found != enemyLooks.end() ? *found : enemyLooks.front();
}

} // namespace mazerace::client
