#include "client/ui/input/Keyboard.hpp"

#include "client/ui/input/Bindings.hpp"

#include <algorithm>

namespace mazerace::client {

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
