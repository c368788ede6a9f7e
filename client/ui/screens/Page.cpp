#include "client/ui/screens/Page.hpp"

#include "client/look/sprites/SpriteBatch.hpp"

#include <numeric>

namespace mazerace::client {

Box openPanel(Ui& ui, const PanelSpec& spec) {
    constexpr float hintsHeight = 50;
    ui.page(spec.screen, spec.firstFocus, spec.size + Float2(20, hintsHeight + 20));
    Canvas& canvas = ui.canvas();
    Box box = canvas.centred(spec.size.x, spec.size.y + hintsHeight);
    drawMenuHints(ui, cutBottom(box, hintsHeight, 0).centre() + Float2(0, 6), "Back");
    canvas.panel(box, ink::brass, 0.94F);
    canvas.text(spec.heading, {box.centre().x, box.top + 42}, {34, spec.colour, Align::Centre, box.width - 40});
    canvas.rule({box.centre().x, box.top + 76}, box.width - 80);
    cutTop(box, 70, 0);
    return shrunk(box, 30, 26);
}

Box drawSection(Canvas& canvas, Box box, std::string_view heading) {
    canvas.panel(box, ink::brass, 0.94F);
    canvas.text(heading, {box.centre().x, box.top + 26}, {23, ink::bright, Align::Centre, box.width - 30});
    canvas.rule({box.centre().x, box.top + 48}, box.width - 60);
    cutTop(box, 46, 0);
    return shrunk(box, 14, 14);
}

void drawMenuHints(const Ui& ui, Float2 centre, const std::string& backAction) {
    const bool pad = ui.device() == Device::Gamepad;
    ui.canvas().hints(
        {{pad ? ui.legend().button("a") : "Enter", "Select"}, {pad ? ui.legend().button("b") : "Esc", backAction}},
        centre);
}

void drawParagraph(Canvas& canvas, Box box, std::string_view text, float size, Rgba colour) {
    const float pitch = size * 1.35F;
    std::vector<std::string> lines = canvas.wrap(text, size, box.width);
    lines.resize(std::min(lines.size(), static_cast<std::size_t>(std::max(1, floored(box.height / pitch)))));
    Float2 at = box.centre() - Float2(0, pitch * real(lines.size() - 1) / 2);
    for (const std::string& line : lines) {
        canvas.text(line, at, {size, colour, Align::Centre, box.width + size});
        at.y += pitch;
    }
}

void drawSpinner(Canvas& canvas, Float2 centre, float seconds) {
    for (const float place : {-1.0F, 0.0F, 1.0F}) {
        canvas.sprite(coinFrame(seconds * 1.2F + 1 - place / 8), centre + Float2(place * 40, 0), 3);
    }
}

void drawRacer(Canvas& canvas, int livery, Float2 centre, float zoom, float seconds) {
    const WalkCycle walkCycle{WalkCycle::Facing::Down, 1 + seconds * 30};
    canvas.sprite(racerFrame(livery, walkCycle, false), centre, zoom);
    canvas.sprite(racerFrame(livery, walkCycle, true), centre, zoom, liveryColour(livery));
}

std::string_view pitchOf(const ModeTraits& traits, bool enemies) {
    return !traits.hasEnemies || enemies ? traits.pitch : uiOf(traits).pitchWithoutEnemies;
}

bool chooseMode(Ui& ui, Box row, std::string& mode, bool enabled) {
    return choice(ui, "Mode", row, mode, listedModeNames(), capitalised, enabled);
}

bool chooseMode(Ui& ui, Box row, std::string& mode, int& floors, bool enabled) {
    const bool usual = floors == traitsOf(mode).usualFloors;
    const bool changed = chooseMode(ui, row, mode, enabled);
    floors = usual ? traitsOf(mode).usualFloors : floors;
    return changed;
}

bool chooseFloors(Ui& ui, Box row, const ModeTraits& traits, int& floors, bool enabled) {
    const auto describe = [](int count) { return count == 0 ? "Endless" : std::to_string(count); };
    std::vector counts{1, 2, 3, 4, 5, 7, 10, 0};
    std::erase_if(counts, [&](int count) { return traits.floorCount(count) != count; });

    // What was asked for is left alone until it is changed, so that it survives a look at another mode.
    int played = traits.floorCount(floors);
    const bool changed = choice(ui, headingOf(traits.floorWord), row, played, counts, describe, enabled);
    floors = changed ? played : floors;
    return changed;
}

void chooseHazards(Ui& ui, Box row, const ModeTraits& traits, bool& enemies, bool& items, bool enabled) {
    bool& on = traits.hasEnemies ? enemies : items;
    on = on != (stepper(ui, traits.hasEnemies ? "Enemies" : "Items", row, on ? "On" : "Off: pure maze", enabled) != 0);
}

bool chooseBots(Ui& ui, Box row, int& bots, int most, bool enabled) {
    std::vector<int> counts(static_cast<std::size_t>(std::clamp(most, 0, maxSeats)) + 1);
    std::iota(counts.begin(), counts.end(), 0);
    const auto describe = [](int count) { return count == 0 ? "None" : std::to_string(count); };
    return choice(ui, "Bots", row, bots, counts, describe, enabled);
}

bool chooseSkill(Ui& ui, Box row, std::string& skill, bool enabled) {
    return choice(ui, "Skill", row, skill, {"easy", "normal", "expert"}, capitalised, enabled);
}

} // namespace mazerace::client
