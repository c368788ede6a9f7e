#include "common/maze/generators/GeneratorSettings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace {

std::string GeneratorSetting::textOf(int value) const {
    if (kind == Kind::Choice) {
        return std::string(words.at(static_cast<std::size_t>(value)));
    }
    if (kind == Kind::Whole || value % 1000 == 0) {
        return std::to_string(kind == Kind::Whole ? value : value / 1000);
    }
    std::string text = fmt::format("{}.{:03}", value / 1000, value % 1000);
    return text.erase(text.find_last_not_of('0') + 1);
}

const GeneratorSetting* findSetting(std::string_view name) {
    const auto* found = std::ranges::find(settings::all, name, &GeneratorSetting::name);
    return found != settings::all.end() ? found : nullptr;
}

std::optional<int> givenValue(const GeneratorSettings& given, const GeneratorSetting& setting) {
    const auto found = given.find(setting.name);
    return found != given.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace mazerace
