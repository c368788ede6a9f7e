// How each kind of enemy looks. A new one needs a row here and a sheet in assets/enemies, laid out as docs/art.md says.
#pragma once

#include "client/render/Livery.hpp"
#include "common/features/combat/Components.hpp"

namespace mazerace::client {

/// How far through its death a boss stops writhing and flies apart.
constexpr float bossBurstsAt = 0.64F;

struct EnemyLook {
    static constexpr int poses = 14; ///< The columns of a sheet.

    /// How a boss dies.
    enum class End { Shatters, Bursts, Implodes, Ascends };

    ThingKind kind;
    std::string_view sheet;
    int cell = 32;         ///< The side of one picture.
    int feet = 18;         ///< How far down it the feet are.
    int facings = 8;       ///< A row for each, in each phase.
    int phases = 1;        ///< More than one makes it a boss, which shines, and dies in a blaze.
    bool rooted = false;   ///< It always has a `facing`.
    bool overhead = false; ///< It is seen from straight above, like a ship, and blows up like one.
    bool hovers = false;   ///< It bobs, and runs through its walk whenever it is awake.
    bool spun = false;     ///< Its one facing is turned as it is drawn.
    End end = End::Shatters;
    float shadow = 1;  ///< Against a racer's.
    float stride = 4;  ///< Pixels for each picture of its walk.
    float height = 12; ///< Where its health bar goes.
    Colour debris = 0;
    std::array<Colour, 4> light{}; ///< Of its warnings and bolts, by phase.

    constexpr bool boss() const { return phases > 1; }
    sf::Color lightIn(int phase) const {
        return solidColour(light.at(static_cast<std::size_t>(std::clamp(phase, 0, phases - 1))));
    }
};

constexpr std::array<EnemyLook, 8> enemyLooks{{
    {.kind = kind::crawler, .sheet = "crawler", .shadow = 1.2F, .debris = 0xd83838, .light = {0xff6040}},
    {.kind = kind::spider, .sheet = "spider", .shadow = 1.5F, .height = 15, .debris = 0xb058f0, .light = {0xff6040}},
    {.kind = kind::turret,
     .sheet = "turret",
     .facings = 16,
     .rooted = true,
     .shadow = 1.7F,
     .height = 14,
     .debris = 0xdc9c20,
     .light = {0xff8c28}},
    {.kind = kind::beast,
     .sheet = "beast",
     .cell = 64,
     .feet = 41,
     .facings = 1,
     .phases = 4,
     .shadow = 4.2F,
     .stride = 7,
     .height = 37,
     .debris = 0x8e82ac,
     .light = {0x2ca4c0, 0x68dce4, 0xff64c0, 0xff7c1c}},
    {.kind = kind::drone,
     .sheet = "drone",
     .feet = 16,
     .facings = 16,
     .rooted = true,
     .overhead = true,
     .hovers = true,
     .shadow = 1.4F,
     .debris = 0xc08034,
     .light = {0xff5030}},
    {.kind = kind::scarab,
     .sheet = "scarab",
     .cell = 64,
     .feet = 32,
     .facings = 1,
     .phases = 4,
     .overhead = true,
     .spun = true,
     .end = EnemyLook::End::Bursts,
     .shadow = 3.6F,
     .height = 26,
     .debris = 0x249078,
     .light = {0xa06020, 0xffb040, 0xffb040, 0xff9028}},
    {.kind = kind::watcher,
     .sheet = "watcher",
     .cell = 64,
     .feet = 32,
     .facings = 1,
     .phases = 4,
     .rooted = true,
     .overhead = true,
     .hovers = true,
     .end = EnemyLook::End::Implodes,
     .shadow = 3.6F,
     .height = 26,
     .debris = 0xc8b088,
     .light = {0x1c7c58, 0x50f0a0, 0x50f0a0, 0x90ff70}},
    {.kind = kind::pharaoh,
     .sheet = "pharaoh",
     .cell = 64,
     .feet = 32,
     .facings = 1,
     .phases = 4,
     .rooted = true,
     .overhead = true,
     .hovers = true,
     .end = EnemyLook::End::Ascends,
     .shadow = 3.2F,
     .height = 26,
     .debris = 0xffd040,
     .light = {0x1c6c8c, 0x50d0ff, 0x50d0ff, 0xc070ff}},
}};

/// An enemy with no look of its own borrows the first.
constexpr const EnemyLook& enemyLookOf(ThingKind kind) {
    for (const EnemyLook& look : enemyLooks) {
        if (look.kind == kind) {
            return look;
        }
    }
    return enemyLooks.front();
}

} // namespace mazerace::client
