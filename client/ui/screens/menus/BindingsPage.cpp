#include "client/ui/screens/menus/BindingsPage.hpp"

#include "client/ui/input/Bindings.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::client {

bool BindingsPage::show(const Page& page) {
    using Rows = std::vector<std::pair<std::string, std::string>>;
    const Rows rows = m_pad ? Rows{{"fire", "ammo"}, {"weapon", "upgrade"}, {"heal", "respawn"}, {"chat", "emote"}}
                            : Rows{{"up", "fire"},    {"down", "weapon"},  {"left", "heal"},
                                   {"right", "ammo"}, {"chat", "upgrade"}, {"emote", "respawn"}};
    Box body = openPanel(page.ui, m_pad ? PanelSpec{Screen::Buttons, "Fire 1", "Gamepad", {900, 406}}
                                        : PanelSpec{Screen::Keys, "Up 1", "Keys", {900, 502}});
    capture(page);
    for (const auto& [left, right] : rows) {
        Box row = cutTop(body, rowHeight);
        showAction(page, left, cutLeftHalf(row, 20));
        showAction(page, right, row);
    }
    Box buttons = cutBottom(body, buttonHeight);
    page.canvas.text(advice(page), body.centre(), {19, ink::faint, Align::Centre, body.width});
    if (button(page.ui, "Defaults", cutLeftHalf(buttons))) {
        Settings defaults;
        bindingsIn(page.settings) = bindingsIn(defaults);
    }
    return backButton(page.ui, "Back", buttons);
}

std::string BindingsPage::labelOf(const Page& page, const std::string& name) const {
    return m_pad ? page.ui.legend().button(name) : page.ui.legend().key(name);
}

std::string BindingsPage::advice(const Page& page) const {
    if (m_awaited) {
        return keysOf(page).either("Esc", page.ui.legend().button("b")) + " keeps it as it is.";
    }
    return m_pad ? "In a race, Fire and Heal use your item. In Expedition, Respawn drops one."
                 : "Choose a key to change it. In a race, Fire uses your item.";
}

void BindingsPage::showAction(const Page& page, const std::string& action, Box row) {
    page.canvas.text(capitalised(action), leftOf(cutLeft(row, 104), 12), {21, ink::plain});
    showSlot(page, {action, 0}, cutLeftHalf(row, 8));
    showSlot(page, {action, 1}, row);
}

void BindingsPage::showSlot(const Page& page, const Slot& slot, Box box) {
    const WidgetState touch = page.ui.touch(fmt::format("{} {}", capitalised(slot.action), slot.index + 1), box);
    if (touch.pressed) {
        m_awaited = slot;
        page.ui.play(MenuSound::Accept);
    }
    drawPlate(page.canvas, box, touch);
    const std::vector<std::string>& names = bindingsIn(page.settings)[slot.action];
    if (m_awaited && touch.focused) {
        page.canvas.text(m_pad ? "Press one…" : "Press a key…", box.centre(), {21, coinColour, Align::Centre});
    } else if (slot.index < names.size()) {
        page.canvas.text(labelOf(page, names[slot.index]), box.centre(), {21, ink::bright, Align::Centre, box.width});
    } else {
        page.canvas.text("None", box.centre(), {21, ink::faint, Align::Centre});
    }
}

void BindingsPage::capture(const Page& page) {
    if (!m_awaited || !page.ui.command()) {
        return;
    }
    const Command command = *page.ui.command();
    page.ui.useCommand();
    if (command.kind == Command::Kind::Point || command.fromStick) { // A stick tilts as it is clicked.
        return;
    }
    const std::string& name = m_pad ? command.button : command.key;
    if (!(m_pad ? isBindableButton(name) : isBindableKey(name))) {
        page.ui.play(MenuSound::Back);
    } else if (rebind(bindingsIn(page.settings), m_awaited->action, m_awaited->index, name)) {
        page.ui.play(MenuSound::Accept);
    } else {
        page.ui.notify(fmt::format("{} is another action’s only {}.", labelOf(page, name), m_pad ? "button" : "key"));
        page.ui.play(MenuSound::Error);
    }
    m_awaited.reset();
}

} // namespace mazerace::client
