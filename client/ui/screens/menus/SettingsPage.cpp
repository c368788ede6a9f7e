#include "client/ui/screens/menus/SettingsPage.hpp"

#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

void drawSubheading(Canvas& canvas, Box& column, const char* text) {
    canvas.text(text, leftOf(cutTop(column, 36, 4), 4) + Float2(0, 5), {19, coinColour});
}

void showIdentity(const Page& page, Box box) {
    const std::string& identity = page.uiState.identity;
    if (button(page.ui, "Copy identity", box, " ") && !identity.empty()) {
        page.ui.copy(identity);
    }
    page.canvas.text("Copy your identity", box.centre() - Float2(0, 9), {18, ink::plain, Align::Centre});
    page.canvas.text(identity.empty() ? "It cannot be read" : identity, box.centre() + Float2(0, 11),
                     {16, ink::bright, Align::Centre});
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
    if (m_bindings) {
        if (m_bindings->show(page)) {
            m_bindings.reset();
        }
        return false;
    }
    const Screen before = page.ui.activity().screen;
    const char* cameFrom = before == Screen::Buttons ? "Gamepad" : "Name";
    if (before != Screen::Settings) {
        m_racer.setName(page.settings.name);
        m_publicAddress.setText(page.settings.publicAddress);
    }
    Box right =
        openPanel(page.ui, {Screen::Settings, before == Screen::Keys ? "Keys" : cameFrom, "Settings", {900, 646}});
    right.top -= 10;
    Box left = cutLeftHalf(right, 24);
    showRacer(page, left);
    showSound(page, left);
    showHosting(page, left);
    showPicture(page, right);

    const bool leaving = backButton(page.ui, "Back", shrunk(cutBottom(right, buttonHeight), 80, 0));
    if (leaving) {
        page.action(action::SaveSettings{});
    }
    return leaving;
}

void SettingsPage::showRacer(const Page& page, Box& column) {
    drawSubheading(page.canvas, column, page.uiState.frame == nullptr ? "You" : "You, from your next game");
    if (m_racer.show(page, column)) {
        page.ui.focus("Colour");
    }
    Box row = cutTop(column, rowHeight);
    if (button(page.ui, "Keys", cutLeftHalf(row, 6))) {
        m_bindings.emplace(Device::Keyboard);
    }
    if (button(page.ui, "Gamepad", row)) {
        m_bindings.emplace(Device::Gamepad);
    }
    showIdentity(page, cutTop(column, 48, 0));
}

void SettingsPage::showHosting(const Page& page, Box& column) {
    drawSubheading(page.canvas, column, page.uiState.frame == nullptr ? "Hosting" : "Hosting, from your next game");
    toggle(page.ui, "Open the router", cutTop(column, rowHeight), page.settings.openRouter);
    textField(page.ui, "Public address", cutTop(column, rowHeight), m_publicAddress, {"Automatic"});
    page.settings.publicAddress = cleanText(m_publicAddress.text(), Settings::maxTextCharacters);
}

} // namespace mazerace::client
