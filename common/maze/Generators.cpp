#include "common/maze/Generators.hpp"

#include "common/maze/Backtracker.hpp"

#include <algorithm>

namespace mazerace {

std::span<const Generator> generators() {
    static constexpr std::array all{Generator{"backtracker", &generateBacktracker}};
    return all;
}

const Generator* findGenerator(std::string_view name) {
    const auto all = generators();
    const auto found = std::ranges::find(all, name, &Generator::name);
    return found != all.end() ? &*found : nullptr;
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
