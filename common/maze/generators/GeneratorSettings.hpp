// The options that only one generator has. Flags, configuration keys, messages and reports all follow from the table.
// A default is a part of its generator's output, so it never changes.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

namespace mazerace {

struct GeneratorSetting {
    enum class Kind {
        Whole,
        Share,  ///< In thousandths. People write it from 0 to 1.
        Choice, ///< An index into `words`.
    };

    std::string_view generator;
    std::string_view name; ///< As a flag, without the dashes. No two generators share one.
    Kind kind = Kind::Share;
    int low = 0;
    int high = 1000;
    int usual = 0;
    std::string_view help;
    std::array<std::string_view, 2> words{};

    bool allows(int value) const { return value >= low && value <= high; }

    /// A value in range, as people write it.
    std::string textOf(int value) const;
};

/// Only those that were given, by name.
using GeneratorSettings = std::map<std::string, int, std::less<>>;

namespace settings {

inline constexpr GeneratorSetting horizontalBias{.generator = "spelunker",
                                                 .name = "horizontal-bias",
                                                 .usual = 750,
                                                 .help = "The weight of a step sideways; one up or down has the rest"};
inline constexpr GeneratorSetting branching{.generator = "spelunker",
                                            .name = "branching",
                                            .usual = 50,
                                            .help = "The chance, at each step, of digging on from an earlier cell"};
inline constexpr GeneratorSetting point{.generator = "spelunker",
                                        .name = "point",
                                        .kind = GeneratorSetting::Kind::Choice,
                                        .high = 1,
                                        .help = "Where the pyramid points",
                                        .words = {"up", "down"}};
inline constexpr GeneratorSetting tunnelWidth{.generator = "spelunker",
                                              .name = "tunnel-width",
                                              .kind = GeneratorSetting::Kind::Whole,
                                              .low = 1,
                                              .high = 3,
                                              .usual = 1,
                                              .help = "Tiles across a tunnel"};
inline constexpr GeneratorSetting sideTunnels{.generator = "arcade",
                                              .name = "side-tunnels",
                                              .kind = GeneratorSetting::Kind::Whole,
                                              .low = 1,
                                              .high = 8,
                                              .usual = 2,
                                              .help = "Tunnels through each side, as far as they fit"};
inline constexpr GeneratorSetting blockSize{.generator = "arcade",
                                            .name = "block-size",
                                            .kind = GeneratorSetting::Kind::Whole,
                                            .low = 2,
                                            .high = 8,
                                            .usual = 5,
                                            .help = "The most posts that one piece of wall joins"};
inline constexpr GeneratorSetting chambers{
    .generator = "cavern", .name = "chambers", .usual = 400, .help = "How readily corridors open into chambers"};
inline constexpr GeneratorSetting roughness{
    .generator = "cavern", .name = "roughness", .usual = 300, .help = "How craggy the walls are"};

inline constexpr std::array all{horizontalBias, branching, point,    tunnelWidth,
                                sideTunnels,    blockSize, chambers, roughness};

} // namespace settings

/// Null if there is none of that name.
const GeneratorSetting* findSetting(std::string_view name);

/// Empty if it was not given.
std::optional<int> givenValue(const GeneratorSettings& given, const GeneratorSetting& setting);

} // namespace mazerace
