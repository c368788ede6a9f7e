// Which keys and gamepad buttons do what. Both go by their names in the settings file, and keys by their places.
#pragma once

#include "client/profile/Settings.hpp"
#include "client/ui/input/Command.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace mazerace::client {

/// Esc, F3 and F11 keep their meanings, and so do a gamepad's B and Start.
bool isBindableKey(std::string_view name);
bool isBindableButton(std::string_view name);

/// A warning that names the first key or button that cannot be bound.
std::optional<std::string> unusableBinding(const Settings& settings);

/// Drops what cannot be bound. An action that is left with nothing gets its default, or a spare if that is taken.
void makeBindingsUsable(Settings& settings);

/// For settings whose keys go by their symbols. A key that the player chose stays under the same finger. One that was
/// only the default moves to the default's place, unless that is taken.
void bindByPlace(Settings& settings, const std::function<std::string_view(std::string_view symbol)>& placeOf);

/// A key or button does one thing. If another action has it, the two swap, so that neither is left with none.
/// False, with nothing changed, if there is nothing to give in exchange for an action's only one.
bool rebind(Bindings& bindings, const std::string& action, std::size_t slot, const std::string& name);

bool isBound(const Bindings& bindings, const std::string& action, std::string_view name);
bool isTaken(const Bindings& bindings, const std::string& name);

/// Whether the command came from one of the action's keys or buttons.
inline bool asksFor(const Settings& settings, const std::string& action, const Command& command) {
    return isBound(settings.keys, action, command.key) || isBound(settings.buttons, action, command.button);
}

} // namespace mazerace::client
