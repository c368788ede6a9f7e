// The page of Settings on which the keys, or a gamepad's buttons, are bound. It edits the Settings in place.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

class BindingsPage {
public:
    explicit BindingsPage(Device device) : m_pad(device == Device::Gamepad) {}

    /// True when the player goes back.
    bool show(const Page& page);

private:
    struct Slot {
        std::string action;
        std::size_t index = 0;
    };

    Bindings& bindingsIn(Settings& settings) const { return m_pad ? settings.buttons : settings.keys; }
    std::string labelOf(const Page& page, const std::string& name) const;
    std::string advice(const Page& page) const;
    void showAction(const Page& page, const std::string& action, Box row);
    void showSlot(const Page& page, const Slot& slot, Box box);
    void capture(const Page& page);

    bool m_pad;
    std::optional<Slot> m_awaited; ///< The next key or button that is pressed goes here.
};

} // namespace mazerace::client
