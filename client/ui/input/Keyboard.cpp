#include "client/ui/input/Keyboard.hpp"

#include <utility>

namespace mazerace::client {
namespace {

void settleClashes(Bindings& bindings) {
    for (const char* action : {"respawn", "upgrade", "ammo", "heal", "weapon", "fire"}) {
        std::vector<std::string> keys = std::exchange(bindings[action], {});
        std::erase_if(keys, [&](const std::string& key) { return isTaken(bindings, key); });
        // There are more of these than the other actions can hold.
        for (const char spare : std::string_view("qerfgcvxzabhnyuopmijkl")) {
            if (keys.empty() && !isTaken(bindings, {spare})) {
                keys.push_back({spare});
            }
        }
        bindings[action] = std::move(keys);
    }
}

} // namespace

Bindings usableBindings(const Bindings& stored, bool (*known)(std::string_view key)) {
    Bindings usable = Settings{}.keys;
    for (auto& [action, keys] : usable) {
        const auto found = stored.find(action);
        std::vector<std::string> chosen = found != stored.end() ? found->second : keys;
        std::erase_if(chosen, [&](const std::string& key) { return !known(key); });
        if (!chosen.empty()) {
            chosen.resize(std::min(chosen.size(), Settings::maxKeysPerAction));
            keys = std::move(chosen);
        }
    }
    settleClashes(usable);
    return usable;
}

bool rebind(Bindings& bindings, const std::string& action, std::size_t slot, const std::string& key) {
    Bindings changed = bindings;
    std::vector<std::string>& own = changed[action];
    own.resize(Settings::maxKeysPerAction);
    const std::string givenUp = own.at(slot);
    for (auto& [name, keys] : changed) {
        std::ranges::replace(keys, key, givenUp);
    }
    own.at(slot) = key;
    for (auto& [name, keys] : changed) {
        std::erase(keys, std::string());
        if (keys.empty()) {
            return false;
        }
    }
    bindings = std::move(changed);
    return true;
}

bool isBound(const Bindings& bindings, const std::string& action, const std::string& key) {
    const auto found = bindings.find(action);
    return found != bindings.end() && std::ranges::count(found->second, key) > 0;
}

bool isTaken(const Bindings& bindings, const std::string& key) {
    return std::ranges::any_of(bindings, [&](const auto& entry) { return std::ranges::count(entry.second, key) > 0; });
}

bool Keyboard::asks(const Bindings& bindings, const std::string& action) const {
    const auto bound = [&](const std::string& key) { return isBound(bindings, action, key); };
    return std::ranges::any_of(m_held, bound) || std::ranges::any_of(m_tapped, bound);
}

bool Keyboard::press(const std::string& key) {
    m_tapped.insert(key);
    return m_held.insert(key).second;
}

void Keyboard::releaseAll() {
    m_held.clear();
    m_tapped.clear();
}

Input Keyboard::takeSteering(const Bindings& bindings) {
    const Input input = steering(bindings, true);
    m_tapped.clear();
    return input;
}

Input Keyboard::steering(const Bindings& bindings, bool withArrows) const {
    std::set<std::string> keys = m_tapped;
    keys.insert(m_held.begin(), m_held.end());
    if (!withArrows) {
        for (const char* arrow : {"up", "down", "left", "right"}) {
            keys.erase(arrow);
        }
    }
    const auto asked = [&](const std::string& action) {
        return std::ranges::any_of(keys, [&](const std::string& key) { return isBound(bindings, action, key); }) ? 1
                                                                                                                 : 0;
    };
    return Input::keys(asked("right") - asked("left"), asked("down") - asked("up"));
}

} // namespace mazerace::client
