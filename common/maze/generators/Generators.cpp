#include "common/maze/generators/Generators.hpp"

#include "common/maze/generators/Arcade.hpp"
#include "common/maze/generators/Backtracker.hpp"
#include "common/maze/generators/Cavern.hpp"
#include "common/maze/generators/Spelunker.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace {

std::span<const Generator> generators() {
    static constexpr std::array all{Generator{"backtracker", &generateBacktracker},
                                    Generator{"spelunker", &generateSpelunker},
                                    Generator{"arcade", &generateArcade, false}, Generator{"cavern", &generateCavern}};
    return all;
}

const Generator* findGenerator(std::string_view name) {
    const auto all = generators();
    const auto found = std::ranges::find(all, name, &Generator::name);
    return found != all.end() ? &*found : nullptr;
}

Result<> checkGeneratorChoice(const std::optional<std::string>& name, std::optional<int> loopsPerMille,
                              const GeneratorSettings& given) {
    const Generator* generator = name ? findGenerator(*name) : nullptr;
    if (name && generator == nullptr) {
        return failure(fmt::format("there is no generator called {}", *name));
    }
    if (loopsPerMille && generator != nullptr && !generator->hasDeadEnds) {
        return failure(fmt::format("--loops does not go with --generator {}, which has no dead ends", generator->name));
    }
    for (const auto& [flag, value] : given) {
        const GeneratorSetting* setting = findSetting(flag);
        if (setting == nullptr || !setting->allows(value)) {
            return failure(fmt::format("no generator has --{} with that value", flag));
        }
        if (name != setting->generator) {
            return failure(fmt::format("--{} needs --generator {}{}", flag, setting->generator,
                                       name ? ", and is not an option of " + *name : ""));
        }
    }
    return {};
}

void addToHash(Hasher& hasher, const PixelMask& mask) {
    Bytes rows;
    forEachTile(mask.size(), [&](Tile tile) {
        for (const std::uint16_t row : mask.shape(tile)) {
            rows.push_back(static_cast<std::uint8_t>(row));
            rows.push_back(static_cast<std::uint8_t>(row >> 8U));
        }
    });
    hasher.add(mask.size().x).add(mask.size().y).add(rows);
}

} // namespace mazerace
