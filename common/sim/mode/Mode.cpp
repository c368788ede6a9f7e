#include "common/sim/mode/Mode.hpp"

#include "common/maze/generators/Generators.hpp"

#include <fmt/core.h>

namespace mazerace {

Hands Mode::handsToSend(Hands given, std::uint8_t lag, Hands sentBefore) const {
    const auto user =
        std::ranges::find_if(m_traits.features, [](const Feature* each) { return each->handsToSend != nullptr; });
    return user != m_traits.features.end() ? (*user)->handsToSend(given, lag, sentBefore) : Hands{};
}

std::vector<PixelMask> wallsOf(const Mode& mode, const MatchOptions& options, int floor) {
    std::vector<PixelMask> walls;
    for (const MazeLayout& layout : mode.layoutsOf(options, floor)) {
        walls.push_back(*layout.mask);
    }
    return walls;
}

Result<> checkOptions(const MatchOptions& options) {
    const ModeTraits& traits = traitsOf(options.mode);
    const MatchOptions fitted = fittedToMode(options);
    if (options.generator != fitted.generator || options.map != fitted.map) {
        return failure(fmt::format("--mode {} makes its own maze with the {} generator, so it takes no {}",
                                   options.mode, traits.generator, options.map ? "--map" : "other --generator"));
    }
    if (options.mazeCells != fitted.mazeCells) {
        return failure(fmt::format("--mode {} needs a --maze-size of {} to {}", options.mode, traits.fewestCells,
                                   traits.mostCells));
    }
    if (const auto& [setting, value, purpose] = traits.fixedSetting;
        setting != nullptr && givenValue(options.generatorSettings, *setting).value_or(value) != value) {
        return failure(fmt::format("--mode {} needs a --{} of {} {}", options.mode, setting->name, value, purpose));
    }
    const std::optional<std::string> own =
        traits.generator.empty() ? std::nullopt : std::optional(std::string(traits.generator));
    return checkGeneratorChoice(options.generator ? options.generator : own, options.loopsPerMille,
                                options.generatorSettings);
}

MatchOptions fittedToMode(MatchOptions options) {
    const ModeTraits& traits = traitsOf(options.mode);
    if (options.mazeCells) {
        options.mazeCells = std::clamp(*options.mazeCells, traits.fewestCells, traits.mostCells);
    }
    if (!traits.generator.empty()) {
        options.map.reset();
        if (options.generator != traits.generator) {
            options.generator.reset();
        }
    }
    const std::string generator = options.generator.value_or(std::string(traits.generator));
    std::erase_if(options.generatorSettings, [&](const auto& given) {
        const GeneratorSetting* setting = findSetting(given.first);
        return setting == nullptr || setting->generator != generator ||
               (traits.fixedSetting.setting != nullptr && setting->name == traits.fixedSetting.setting->name);
    });
    if (const Generator* chosen = findGenerator(generator); chosen != nullptr && !chosen->hasDeadEnds) {
        options.loopsPerMille.reset();
    }
    return options;
}

Result<const Mode*> modeToRepeat(const MatchOptions& options, int rulesVersion) {
    const Mode* mode = findMode(options.mode);
    if (mode == nullptr) {
        return failure(fmt::format("newer rules: this release has no mode called \"{}\"", options.mode));
    }
    if (rulesVersion != mode->traits().rulesVersion) {
        return failure(fmt::format("{} rules: version {} of {}, and this release has {}",
                                   rulesVersion < mode->traits().rulesVersion ? "older" : "newer", rulesVersion,
                                   options.mode, mode->traits().rulesVersion));
    }
    if (options.map &&
        (!options.map->content || !mapBody.fits(options.map->content->mask, options.map->content->start))) {
        return failure("it was on a map that cannot be played here");
    }
    const auto between = [](std::optional<int> value, int low, int high) {
        return !value || (*value >= low && *value <= high);
    };
    if (!checkOptions(options) || !between(options.floors, 0, maxFloors) ||
        !between(options.mazeCells, minMazeCells, maxMazeCells) || !between(options.loopsPerMille, 0, 1000) ||
        !between(options.timeLimitSeconds, 1, maxTimeLimitSeconds)) {
        return failure("newer rules: it has options that this release does not offer");
    }
    return mode;
}

Result<const Mode*> modeToRepeatRuns(const MatchOptions& options, int rulesVersion) {
    const ModeTraits& traits = traitsOf(options.mode);
    return modeToRepeat(options, rulesVersion >= traits.sameRunsSince ? std::max(rulesVersion, traits.rulesVersion)
                                                                      : rulesVersion);
}

} // namespace mazerace
