#include "client/ui/hud/ModeHud.hpp"

#include "client/look/ModeLook.hpp"

namespace mazerace::client {
namespace {

constexpr int maxCoinSlots = 10;

std::string coinHint(const Scene& scene, int missing) {
    if (missing <= 0) {
        return fmt::format("The {} is open", exitName(*scene.traits, scene.view));
    }
    return fmt::format("{} more {}{} the {}", missing, scene.traits->coinWord, missing == 1 ? " opens" : "s open",
                       exitName(*scene.traits, scene.view));
}

} // namespace

void ModeHud::advance(const Scene& /*scene*/, const std::vector<SceneEvent>& events, float elapsed) {
    const auto ownCoin = [](const SceneEvent& each) { return each.self && each.event.kind == event::coinTaken; };
    m_sinceCoin = std::ranges::any_of(events, ownCoin) ? 0 : m_sinceCoin + elapsed;
}

Box coinsBox(const HudView& view) {
    const int slots = std::max(view.scene.view.stage.quota, view.scene.coins);
    const float widestHint = view.canvas.widthOf(coinHint(view.scene, std::max(view.scene.view.stage.quota, 2)), 17);
    const float wanted = std::max(widestHint + 34, 26 + 32 * real(slots > maxCoinSlots ? 0 : slots));
    return {hudMargin, hudMargin, std::min(wanted, view.room), hudPanelHeight};
}

void ModeHud::draw(const HudView& view) const {
    Canvas& canvas = view.canvas;
    const Scene& scene = view.scene;
    const Box box = view.fadeOver(coinsBox(view));
    const bool open = scene.coins >= scene.view.stage.quota;
    const int slots = std::max(scene.view.stage.quota, scene.coins);
    const float pitch = std::min(32.0F, (box.width - 58) / real(std::max(slots - 1, 1)));
    canvas.panel(box, open ? exitColour : ink::brass);

    const Float2 first(box.left + 29, box.top + 27);
    if (slots == 0) {
        canvas.text(fmt::format("No {}s needed", scene.traits->coinWord), {box.left + 16, first.y},
                    {22, ink::bright, Align::Left, box.width - 24});
    }
    if (slots > maxCoinSlots) {
        canvas.sprite(coinFrame(0), first, 3);
        canvas.text(fmt::format("{} of {}", scene.coins, scene.view.stage.quota), first + Float2(24, 0),
                    {28, coinColour});
    }
    for (int slot = 0; slots <= maxCoinSlots && slot < slots; ++slot) {
        const Float2 at = first + Float2(pitch * real(slot), 0);
        const float spin = slot == scene.coins - 1 ? saturate(m_sinceCoin / 0.5F) : 0;
        canvas.sprite(coinFrame(spin), at - Float2(0, 24 * spin * (1 - spin)), 3,
                      slot < scene.coins ? white : Rgba(52, 60, 150));
    }
    canvas.text(coinHint(scene, scene.view.stage.quota - scene.coins), {box.left + 16, box.top + 58},
                {17, open ? exitColour : ink::plain});
}

void Gauge::advance(float now, float elapsed) {
    level = now;
    lately = std::max(now, approach(lately, now, elapsed * (0.08F + 1.5F * (lately - now))));
}

void Gauge::draw(Canvas& canvas, Box box, Rgba colour) const {
    canvas.rectangle(box, toColour(toRgb(colour) * 0.2F, real(colour.a) / 255));
    const auto part = [&](float share) { return Box{box.left, box.top, box.width * saturate(share), box.height}; };
    if (lately > level) {
        canvas.rectangle(part(lately), faded(ink::bright, real(colour.a) / 300));
    }
    if (level > 0) {
        canvas.gradient(part(level), colour, toColour(toRgb(colour) * 0.62F, real(colour.a) / 255));
    }
}

void Banner::draw(const HudView& view, float opacity) const {
    if (opacity <= 0) {
        return;
    }
    Canvas& canvas = view.canvas;
    const Float2 at(canvas.size().x / 2, std::max(196.0F, canvas.size().y * 0.29F) + 12 * (1 - opacity));
    const float width = std::max(canvas.widthOf(text, 44), canvas.widthOf(detail, 21));
    view.fadeOver({at.x - width / 2, at.y - 20, width, 74}, opacity);
    if (view.scene.self.stunned) { // Nothing under it can do harm now.
        canvas.fade(opacity);
    }
    canvas.glow(at + Float2(0, 16), {width / 2 + 120, 80}, faded(black, 0.75F));
    canvas.text(text, at, {44, colour, Align::Centre, canvas.size().x - 40, true});
    canvas.text(detail, at + Float2(0, 42), {21, ink::bright, Align::Centre, canvas.size().x - 40, true});
}

} // namespace mazerace::client
