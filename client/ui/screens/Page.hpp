// What every screen is given, and the furniture that they share.
#pragma once

#include "client/profile/Settings.hpp"
#include "client/ui/ModeUi.hpp"
#include "client/ui/UiActions.hpp"
#include "client/ui/widgets/Widgets.hpp"

namespace mazerace::client {

/// The fewest units that the HUD fits in, and so how far the interface size can enlarge it.
inline const Float2 hudNeeds{800, 540};

struct Page {
    Ui& ui;
    Canvas& canvas;
    Settings& settings;
    const UiState& uiState;
    std::vector<UiAction>& actions;

    const ClientFrame& frame() const { return *uiState.frame; }
    void action(UiAction action) const { actions.push_back(std::move(action)); }
    void request(protocol::Request request) const { actions.emplace_back(std::move(request)); }
};

inline KeyLabels keysOf(const Page& page) {
    return {&page.settings, page.ui.device(), &page.ui.legend()};
}

struct PanelSpec {
    Screen screen = Screen::None;
    std::string firstFocus;
    std::string heading;
    Float2 size;
    Rgba colour = ink::bright;
};

/// Begins a page that is one panel in the middle of the window. Returns the room inside it.
Box openPanel(Ui& ui, const PanelSpec& spec);

/// A smaller panel with a heading, for a page that has several. Returns the room inside it.
Box drawSection(Canvas& canvas, Box box, std::string_view heading);

/// Which keys or buttons do what, for the device in use.
void drawMenuHints(const Ui& ui, Float2 centre, const std::string& backAction);

/// Centred lines, as many as fit.
void drawParagraph(Canvas& canvas, Box box, std::string_view text, float size, Rgba colour);

void drawSpinner(Canvas& canvas, Float2 centre, float seconds);

/// Walking towards the player.
void drawRacer(Canvas& canvas, int livery, Float2 centre, float zoom, float seconds);

/// What a mode is, in a line.
std::string_view pitchOf(const ModeTraits& traits, bool enemies);

bool chooseMode(Ui& ui, Box row, std::string& mode, bool enabled = true);

/// The rows that both Play solo and the lobby have. Each is true when it changes the value.
/// A number of floors that is one mode's usual becomes the next one's.
bool chooseMode(Ui& ui, Box row, std::string& mode, int& floors, bool enabled = true);
bool chooseFloors(Ui& ui, Box row, const ModeTraits& traits, int& floors, bool enabled = true);
/// A mode has enemies, or items, or neither and no such row.
inline bool hasHazards(const ModeTraits& traits) {
    return traits.hasEnemies || traits.hasItems;
}
void chooseHazards(Ui& ui, Box row, const ModeTraits& traits, bool& enemies, bool& items, bool enabled = true);
bool chooseBots(Ui& ui, Box row, int& bots, int most, bool enabled = true);
bool chooseSkill(Ui& ui, Box row, std::string& skill, bool enabled = true);

} // namespace mazerace::client
