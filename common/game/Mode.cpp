#include "common/game/Mode.hpp"

#include "common/game/race/RaceMode.hpp"

namespace mazerace {

std::span<const Mode* const> modes() {
    static const std::array all{&race::mode(), &race::tutorial()};
    return all;
}

std::vector<std::string> listedModeNames() {
    std::vector<std::string> names;
    for (const Mode* mode : modes()) {
        if (mode->listed()) {
            names.emplace_back(mode->name());
        }
    }
    return names;
}

const Mode* findMode(std::string_view name) {
    const auto all = modes();
    const auto found = std::ranges::find(all, name, &Mode::name);
    return found != all.end() ? *found : nullptr;
}

} // namespace mazerace
