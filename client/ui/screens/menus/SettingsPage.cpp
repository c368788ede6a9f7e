#include "client/ui/screens/menus/SettingsPage.hpp"

#include "client/ui/input/KeyNames.hpp"
#include "client/ui/input/Keyboard.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

void drawSubheading(Canvas& canvas, Box& column, const char* text) {
    canvas.text(text, leftOf(cutTop(column, 36, 4), 4) + Float2(0, 5), {19, coinColour});
}

void showSound(const Page& page, Box& column) {
    Settings& settings = page.settings;
    drawSubheading(page.canvas, column, "Sound");
    slider(page.ui, "Volume", cutTop(column, rowHeight), settings.masterVolume, 0, 1);
    slider(page.ui, "Music", cutTop(column, rowHeight), settings.musicVolume, 0, 1);
    slider(page.ui, "Effects", cutTop(column, rowHeight), settings.effectsVolume, 0, 1);
}

void showPicture(const Page& page, Box& column) {
    Ui& ui = page.ui;
    Settings& settings = page.settings;
    drawSubheading(page.canvas, column, "Picture");
    toggle(ui, "Fullscreen", cutTop(column, rowHeight), settings.fullscreen);
    choice(ui, "Frame limit", cutTop(column, rowHeight), settings.frameLimit, {0, 30, 60, 120, 144, 240},
           [](int limit) { return limit == 0 ? "Screen’s rate" : fmt::format("{} a second", limit); });
    choice(ui, "Interface size", cutTop(column, rowHeight), settings.interfaceSize,
           {Settings::minInterfaceSize, 0.8F, 0.9F, 1.0F, 1.1F, 1.2F, Settings::maxInterfaceSize},
           [](float size) { return fmt::format("{}%", rounded(size * 100)); });
    slider(ui, "Brightness", cutTop(column, rowHeight), settings.brightness, Settings::minBrightness,
           Settings::maxBrightness);
    drawSubheading(page.canvas, column, "Comfort");
    toggle(ui, "Reduced flicker", cutTop(column, rowHeight), settings.reducedFlicker);
    toggle(ui, "Shake", cutTop(column, rowHeight), settings.shake);
    if (stepper(ui, "Ship’s camera", cutTop(column, rowHeight), settings.flipScreens ? "Flips screens" : "Follows") !=
        0) {
        settings.flipScreens = !settings.flipScreens;
    }
}

} // namespace

bool SettingsPage::show(const Page& page) {
    if (m_inKeys) {
        showKeys(page);
        return false;
    }
    const bool fromKeys = page.ui.activity().screen == Screen::Keys;
    if (page.ui.activity().screen != Screen::Settings) {
        m_name.setText(page.settings.name);
    }
    Box right = openPanel(page.ui, {Screen::Settings, fromKeys ? "Keys" : "Name", "Settings", {900, 586}});
    const Box back = cutBottom(right, buttonHeight);
    right.top -= 10;
    Box left = cutLeftHalf(right, 24);
    showRacer(page, left);
    showSound(page, left);
    showPicture(page, right);

    const bool leaving = backButton(page.ui, "Back", shrunk(back, 300, 0));
    if (leaving) {
        page.action(action::SaveSettings{});
    }
    return leaving;
}

void SettingsPage::showRacer(const Page& page, Box& column) {
    constexpr std::array<const char*, Settings::liveries> colours{"Blue",   "Red",  "Green", "Lilac",
                                                                  "Orange", "Pink", "White", "Teal"};
    Ui& ui = page.ui;
    Settings& settings = page.settings;
    drawSubheading(page.canvas, column, page.uiState.frame == nullptr ? "You" : "You, from your next game");
    if (textField(ui, "Name", cutTop(column, rowHeight), m_name, {settings.name})) {
        ui.focus("Colour");
    }
    if (std::string name = cleanText(m_name.text(), Settings::maxNameCharacters); !name.empty()) {
        settings.name = std::move(name);
    }
    const Box row = cutTop(column, rowHeight);
    choice(ui, "Colour", row, settings.livery, {0, 1, 2, 3, 4, 5, 6, 7},
           [&](int livery) { return std::string(colours.at(static_cast<std::size_t>(livery) % colours.size())); });
    page.canvas.marker(settings.livery, leftOf(row, 112), 8);
    drawRacer(page.canvas, settings.livery, leftOf(row, 150) - Float2(0, 6), 2, ui.seconds());
    m_inKeys = button(ui, "Keys", cutTop(column, rowHeight));
}

void SettingsPage::showKeys(const Page& page) {
    Box body = openPanel(page.ui, {Screen::Keys, "Up 1", "Keys", {900, 502}});
    captureKey(page);
    const auto showAction = [&](const char* action, Box row) {
        page.canvas.text(capitalised(action), leftOf(cutLeft(row, 104), 12), {21, ink::plain});
        showSlot(page, {action, 0}, cutLeftHalf(row, 8));
        showSlot(page, {action, 1}, row);
    };
    for (const auto& [left, right] : {std::pair("up", "fire"), std::pair("down", "weapon"), std::pair("left", "heal"),
                                      std::pair("right", "ammo"), std::pair("chat", "upgrade")}) {
        Box row = cutTop(body, rowHeight);
        showAction(left, cutLeftHalf(row, 20));
        showAction(right, row);
    }
    Box last = cutTop(body, rowHeight);
    cutLeftHalf(last, 20);
    showAction("respawn", last);
    Box buttons = cutBottom(body, buttonHeight);
    page.canvas.text(m_awaited ? "Esc keeps the key as it is."
                               : "Choose a key to change it. In a race, Fire uses your item.",
                     body.centre(), {19, ink::faint, Align::Centre});
    if (button(page.ui, "Defaults", cutLeftHalf(buttons))) {
        page.settings.keys = Settings{}.keys;
    }
    m_inKeys = !backButton(page.ui, "Back", buttons);
}

void SettingsPage::showSlot(const Page& page, const Slot& slot, Box box) {
    const WidgetState touch = page.ui.touch(fmt::format("{} {}", capitalised(slot.action), slot.index + 1), box);
    if (touch.pressed) {
        m_awaited = slot;
        page.ui.play(MenuSound::Accept);
    }
    drawPlate(page.canvas, box, touch);
    const std::vector<std::string>& keys = page.settings.keys[slot.action];
    if (m_awaited && touch.focused) {
        page.canvas.text("Press a key…", box.centre(), {21, coinColour, Align::Centre});
    } else if (slot.index < keys.size()) {
        page.canvas.text(capitalised(keys[slot.index]), box.centre(), {21, ink::bright, Align::Centre});
    } else {
        page.canvas.text("None", box.centre(), {21, ink::faint, Align::Centre});
    }
}

void SettingsPage::captureKey(const Page& page) {
    if (!m_awaited || !page.ui.command()) {
        return;
    }
    const Command command = *page.ui.command();
    page.ui.useCommand();
    if (command.kind == Command::Kind::Point) {
        return;
    }
    if (!isBindable(command.key)) {
        page.ui.play(MenuSound::Back);
    } else if (rebind(page.settings.keys, m_awaited->action, m_awaited->index, command.key)) {
        page.ui.play(MenuSound::Accept);
    } else {
        page.ui.notify(capitalised(command.key) + " is another action’s only key.");
        page.ui.play(MenuSound::Error);
    }
    m_awaited.reset();
}

} // namespace mazerace::client
