#include "client/ui/fight/FightKeys.hpp"

#include "client/ui/Wording.hpp"
#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {
namespace {

constexpr float keycapTextSize = 15;
constexpr float widestKeycap = 112;

std::string firstKeyOf(const Bindings& bindings, const char* action) {
    return capitalised(bindings.at(action).at(0));
}

Canvas::Hint aimHint(bool gamepad) {
    return {gamepad ? "Right stick" : "Mouse", "Aim"};
}

Canvas::Hint fireHint(const Bindings& bindings, bool gamepad) {
    return {gamepad ? "RT or RB" : "Click, " + firstKeyOf(bindings, "fire"), "Fire"};
}

} // namespace

FightKeys fightKeysOf(const Bindings& bindings, bool gamepad) {
    const auto keyOf = [&](const char* action) { return firstKeyOf(bindings, action); };
    FightKeys keys = gamepad ? FightKeys{"LB", "A", "X", "LT"}
                             : FightKeys{keyOf("weapon"), keyOf("heal"), keyOf("ammo"), keyOf("upgrade"), {}, true};
    keys.every = {aimHint(gamepad),
                  fireHint(bindings, gamepad),
                  {gamepad ? keys.weapon : "Wheel, " + keys.weapon, "Next weapon"},
                  {keys.heal, "Heal"},
                  {keys.ammo, "Make ammo"},
                  {keys.upgrade, "Upgrade"}};
    if (!gamepad) {
        keys.every.push_back({"1 to 6", "Use a slot"});
    }
    keys.every.push_back({gamepad ? "Select" : "Shift+1 to 6", "Drop"});
    return keys;
}

FightKeys flightKeysOf(const Bindings& bindings, bool gamepad) {
    FightKeys keys{.respawn = gamepad ? "Select" : firstKeyOf(bindings, "respawn")};
    keys.every = {{gamepad ? "Left stick" : steeringKeysOf(bindings), "Thrust"},
                  aimHint(gamepad),
                  fireHint(bindings, gamepad),
                  {keys.respawn, "Respawn"}};
    return keys;
}

std::string steeringKeysOf(const Bindings& bindings) {
    return fmt::format("{} {} {} {}", firstKeyOf(bindings, "up"), firstKeyOf(bindings, "left"),
                       firstKeyOf(bindings, "down"), firstKeyOf(bindings, "right"));
}

float keycapWidth(const Canvas& canvas, std::string_view key) {
    return key.empty() ? 0 : std::clamp(canvas.widthOf(key, keycapTextSize) + 11, 20.0F, widestKeycap);
}

void drawKeycap(Canvas& canvas, std::string_view key, Float2 left, float opacity) {
    if (key.empty()) {
        return;
    }
    const Box cap{left.x, left.y - 10, keycapWidth(canvas, key), 18};
    canvas.rectangle({cap.left, cap.bottom(), cap.width, 2}, faded(ink::brass, opacity));
    canvas.rectangle(cap, faded(ink::plain, opacity));
    canvas.text(key, cap.centre(), {keycapTextSize, faded(ink::night, 2.5F * opacity), Align::Centre, cap.width});
}

void drawKeyList(Canvas& canvas, std::span<const Canvas::Hint> hints, Box box, float opacity) {
    const float pitch = box.height / real(hints.size());
    for (const Canvas::Hint& hint : hints) {
        const Box row = cutTop(box, pitch, 0);
        canvas.text(hint.action, leftOf(row), {17, faded(ink::plain, opacity)});
        drawKeycap(canvas, hint.key, rightOf(row, keycapWidth(canvas, hint.key)), opacity);
    }
}

} // namespace mazerace::client
