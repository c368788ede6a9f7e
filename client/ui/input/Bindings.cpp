#include "client/ui/input/Bindings.hpp"

#include "client/sfml/WindowEvents.hpp"
#include "client/ui/input/PadReading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

namespace mazerace::client {
namespace {

using BindableCheck = bool (*)(std::string_view name);

constexpr std::array<std::string_view, 4> steeringActions{"up", "left", "down", "right"};
constexpr auto spareKeys = std::to_array<std::string_view>(
    {"q", "e", "r", "f", "g", "c", "v", "x", "z", "a", "b", "h", "n", "y", "u", "o", "p", "m", "i", "j", "k", "l"});

bool isSteering(std::string_view action) {
    return std::ranges::count(steeringActions, action) > 0;
}

Bindings usableBindings(const Bindings& stored, const Bindings& defaults, BindableCheck bindable,
                        std::span<const std::string_view> spares) {
    Bindings usable = defaults;
    std::vector<std::string> givingWay;
    for (auto& [action, names] : usable) {
        std::vector<std::string> chosen = stored.contains(action) ? stored.at(action) : names;
        std::erase_if(chosen, std::not_fn(bindable));
        chosen.resize(std::min(chosen.size(), Settings::maxKeysPerAction));
        names = chosen.empty() ? names : chosen;
        // In a clash, a default gives way before a choice does, and steering never.
        if (!isSteering(action)) {
            givingWay.insert(names == defaults.at(action) ? givingWay.begin() : givingWay.end(), action);
        }
    }
    for (const std::string& action : givingWay) {
        std::vector<std::string> names = std::exchange(usable[action], {});
        std::erase_if(names, [&](const std::string& name) { return isTaken(usable, name); });
        for (const std::string_view spare : spares) {
            if (names.empty() && bindable(spare) && !isTaken(usable, std::string(spare))) {
                names.emplace_back(spare);
            }
        }
        if (names.empty()) {
            return defaults;
        }
        usable[action] = std::move(names);
    }
    return usable;
}

} // namespace

bool isBindableKey(std::string_view name) {
    const bool known = std::ranges::count(keyPlaces, name) + std::ranges::count(keySymbols, name) > 0;
    return known && name != "escape" && name != "f3" && name != "f11";
}

bool isBindableButton(std::string_view name) {
    return std::ranges::count(padButtons, name) > 0 && name != "b" && name != "start";
}

std::optional<std::string> unusableBinding(const Settings& settings) {
    for (const auto& [bindings, bindable, noun] : {std::tuple(&settings.keys, &isBindableKey, "key"),
                                                   std::tuple(&settings.buttons, &isBindableButton, "button")}) {
        for (const auto& [action, names] : *bindings) {
            if (const auto name = std::ranges::find_if_not(names, bindable); name != names.end()) {
                return fmt::format("the settings give {} the {} \"{}\", which is unknown or reserved; leaving it out",
                                   action, noun, *name);
            }
        }
    }
    return std::nullopt;
}

void makeBindingsUsable(Settings& settings) {
    const Settings defaults;
    settings.keys = usableBindings(settings.keys, defaults.keys, isBindableKey, spareKeys);
    settings.buttons = usableBindings(settings.buttons, defaults.buttons, isBindableButton, padButtons);
}

void bindByPlace(Settings& settings, const std::function<std::string_view(std::string_view)>& placeOf) {
    if (!std::exchange(settings.keysBySymbol, false)) {
        return;
    }
    const Bindings defaults = Settings{}.keys;
    Bindings staying;
    const auto stays = [&](const std::string& action, const std::vector<std::string>& symbols) {
        // The four directions are one choice, though some of its letters may happen to be the defaults.
        const auto chosen = [&](std::string_view direction) { return staying.contains(std::string(direction)); };
        return symbols != defaults.at(action) || (isSteering(action) && std::ranges::any_of(steeringActions, chosen)) ||
               std::ranges::any_of(symbols, [&](const std::string& place) { return isTaken(staying, place); });
    };
    // Each key that stays may be in the place of another default.
    for (std::size_t round = 0; round < defaults.size(); ++round) {
        for (const auto& [action, symbols] : settings.keys) {
            if (!staying.contains(action) && stays(action, symbols)) {
                std::ranges::transform(symbols, std::back_inserter(staying[action]), [&](const std::string& symbol) {
                    const std::string_view place = placeOf(symbol);
                    return place.empty() ? symbol : std::string(place);
                });
            }
        }
    }
    staying.insert(defaults.begin(), defaults.end());
    settings.keys = std::move(staying);
}

bool rebind(Bindings& bindings, const std::string& action, std::size_t slot, const std::string& name) {
    Bindings changed = bindings;
    std::vector<std::string>& own = changed[action];
    own.resize(Settings::maxKeysPerAction);
    const std::string givenUp = own.at(slot);
    for (auto& [other, names] : changed) {
        std::ranges::replace(names, name, givenUp);
    }
    own.at(slot) = name;
    for (auto& [other, names] : changed) {
        std::erase(names, std::string());
        if (names.empty()) {
            return false;
        }
    }
    bindings = std::move(changed);
    return true;
}

bool isBound(const Bindings& bindings, const std::string& action, std::string_view name) {
    const auto found = bindings.find(action);
    return found != bindings.end() && std::ranges::count(found->second, name) > 0;
}

bool isTaken(const Bindings& bindings, const std::string& name) {
    return std::ranges::any_of(bindings, [&](const auto& entry) { return std::ranges::count(entry.second, name) > 0; });
}

} // namespace mazerace::client
