#include "client/ui/screens/menus/SettingsPage.hpp"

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
    if (m_bindings) {
        if (m_bindings->show(page)) {
            m_bindings.reset();
        }
        return false;
    }
    const Screen before = page.ui.activity().screen;
    const char* cameFrom = before == Screen::Buttons ? "Gamepad" : "Name";
    if (before != Screen::Settings) {
        m_name.setText(page.settings.name);
    }
    Box right =
        openPanel(page.ui, {Screen::Settings, before == Screen::Keys ? "Keys" : cameFrom, "Settings", {900, 586}});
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
    if (button(ui, "Keys", cutTop(column, rowHeight))) {
        m_bindings.emplace(Device::Keyboard);
    }
    if (button(ui, "Gamepad", cutTop(column, rowHeight))) {
        m_bindings.emplace(Device::Gamepad);
    }
}

} // namespace mazerace::client
