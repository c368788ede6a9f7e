// The panels of a fighter with an inventory, a line over the belt for its news, and banners for the guardian.
#include "client/features/combat/CombatHud.hpp"
#include "client/features/combat/CombatLook.hpp"
#include "client/modes/expedition/ExpeditionUi.hpp"
#include "client/modes/expedition/ItemUnderPlayer.hpp"
#include "client/ui/hud/Minimap.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"

namespace mazerace::client {
namespace {

const Rgba ammoColour{240, 176, 84};

/// The opacity of an order's key.
float availability(const Fighter& fighter, Order::Verb verb) {
    return expedition::objectionTo(fighter, {verb}).empty() ? 1 : 0.5F;
}

void drawWeaponRow(Canvas& canvas, Box row, const Fighter& fighter) {
    const Weapon weapon = fighter.gun.weapon;
    const Box grades = cutRight(row, 14 * real(expedition::topGrade), 2);
    canvas.text(capitalised(std::string(nameOf(weapon))), leftOf(row), {20, ink::bright, Align::Left, row.width});
    for (int grade = 0; grade < expedition::topGrade; ++grade) {
        canvas.star(leftOf(grades, 7 + 14 * real(grade)), 7, 2, 0.7F,
                    grade < fighter.kit.gradeOf(weapon) ? crystalColour : faded(ink::faint, 0.3F));
    }
}

/// Its price in crystals comes last. One of 0 is not shown.
void drawOffer(Canvas& canvas, Box box, std::string_view key, std::string_view goods, int price, float opacity) {
    drawKeycap(canvas, key, box, Align::Left, 6, opacity);
    const Box words = cutLeft(box, std::min(canvas.widthOf(goods, 17) + 1, box.width - (price > 0 ? 36.0F : 0.0F)), 8);
    canvas.text(goods, leftOf(words), {17, faded(ink::bright, opacity), Align::Left, words.width});
    if (price > 0) {
        canvas.text(std::to_string(price), leftOf(box), {17, faded(crystalColour, opacity)});
        canvas.sprite(itemFrame(kind::crystal, 0), leftOf(box, 18), 1, faded(white, opacity));
    }
}

void drawSlot(Canvas& canvas, Box box, const Fighter& fighter, const Slot& slot, float stirred) {
    const std::optional<Weapon> weapon = slot.count > 0 ? expedition::weaponOf(slot.item) : std::nullopt;
    canvas.rectangle(box, faded(ink::brass, (slot.count > 0 ? 0.2F : 0.08F) + 0.4F * stirred));
    if (weapon == fighter.gun.weapon) {
        canvas.panel(box, coinColour, 0);
    }
    if (slot.count > 0) {
        canvas.sprite(itemFrame(slot.item, 0), box.centre() - Float2(0, 20 * stirred * (1 - stirred)), 2.6F);
    }
    if (slot.count > 0 && !weapon) {
        canvas.text(std::to_string(slot.count), {box.right() - 3, box.bottom() - 10},
                    {19, ink::bright, Align::Right, box.width, true});
    }
}

Label objectiveOf(const Scene& scene) {
    const Guardian guardian = Guardian::of(scene.view.stage);
    if (scene.finished) {
        return {"Safe at the chest", exitColour};
    }
    if (guardian.awake()) {
        return {"Slay the Beast to free the chest", ink::alarm};
    }
    if (guardian.lives()) {
        return {fmt::format("Take {} to wake the Beast", countText(guardian.wakesAfter, "crystal")), exitColour};
    }
    return {scene.coins > 0 ? "Reach the chest to bank them" : "Find crystals, then the chest", exitColour};
}

void drawVitals(Canvas& canvas, Box box, const Fighter& fighter, Gauge health, float alarm, const KeyLabels& keys) {
    canvas.panel(box, alarm > 0 ? ink::alarm : ink::brass);
    canvas.rectangle(shrunk(box, 3, 3), faded(ink::alarm, 0.22F * alarm));
    box = shrunk(box, 10, 7);
    const auto row = [&](float height, Rect icon) {
        Box line = cutTop(box, height, 0);
        canvas.sprite(icon, cutLeft(line, 32, 6).centre(), 2);
        return line;
    };

    Box life = row(30, itemFrame(kind::heart, 0));
    drawKeycap(canvas, keys.of("heal"), life, Align::Right, 7, availability(fighter, verb::heal));
    health.draw(canvas, shrunk(life, 0, 5), heartColour);
    canvas.text(std::to_string(fighter.health), life.centre(), {18, ink::bright, Align::Centre, life.width, true});

    Box arms = row(28, weaponFrame(fighter.gun.weapon));
    drawKeycap(canvas, keys.of("weapon"), arms, Align::Right, 7, availability(fighter, verb::nextWeapon));
    drawWeaponRow(canvas, arms, fighter);

    Box rounds = row(24, ammoFrame());
    const bool inUse = fighter.gun.ammoCost > 0;
    const Rgba figure = fighter.ammo < 3 * fighter.gun.ammoCost ? ink::alarm : ink::bright;
    canvas.text(std::to_string(fighter.ammo), rightOf(cutRight(rounds, 30, 4)),
                {18, inUse ? figure : ink::faint, Align::Right});
    Gauge{real(fighter.ammo) / expedition::mostAmmo}.draw(canvas, shrunk(rounds, 0, 8),
                                                          faded(ammoColour, inUse ? 1 : 0.55F));
}

/// The slots, under what a crystal would buy now.
void drawBelt(Canvas& canvas, Box box, const Fighter& fighter, std::span<const float> counts, const KeyLabels& keys) {
    constexpr float slotGap = 4;
    canvas.panel(box, ink::brass, 0.7F); // The torchlight reaches under it.
    box = shrunk(box, 10, 8);
    Box offers = cutTop(box, 24, 5);
    const int grade = fighter.kit.gradeOf(fighter.gun.weapon);
    const bool improvable = grade < expedition::topGrade;
    drawOffer(canvas, cutLeftHalf(offers), keys.of("ammo"), fmt::format("{} ammo", expedition::ammoPerCrystal), 1,
              availability(fighter, verb::makeAmmo));
    drawOffer(canvas, offers, keys.of("upgrade"), improvable ? "Upgrade" : "Top grade",
              improvable ? expedition::upgradeCost(grade) : 0, availability(fighter, verb::upgrade));

    const float width = (box.width + slotGap) / real(Kit::slotCount) - slotGap;
    for (std::size_t index = 0; index < Kit::slotCount; ++index) {
        const Box place = cutLeft(box, width, slotGap);
        const Slot& slot = fighter.kit.slots.at(index);
        drawSlot(canvas, place, fighter, slot, std::abs(counts[index] - real(slot.count)));
        canvas.text(keys.either(std::to_string(index + 1), ""), {place.left + 4, place.top + 9},
                    {14, ink::faint, Align::Left, width, true});
    }
}

/// The crystals, the ending that they lead to, and what to do next.
void drawHaul(Canvas& canvas, Box box, const Scene& scene, const Kit& kit, float sinceCrystal) {
    const int carried = kit.countOf(kind::crystal);
    canvas.panel(box);
    box = shrunk(box, 14, 8);

    Box counts = cutTop(box, 40, 0);
    const float hop = saturate(sinceCrystal / 0.5F);
    canvas.sprite(itemFrame(kind::crystal, hop), leftOf(counts, 14) - Float2(0, 30 * hop * (1 - hop)), 2.6F);
    canvas.text(std::to_string(carried), leftOf(counts, 36), {32, crystalColour});
    canvas.text("carried", leftOf(counts, 43 + canvas.widthOf(std::to_string(carried), 32)) + Float2(0, 4),
                {17, ink::plain});
    canvas.text(fmt::format("{} banked", kit.banked), rightOf(counts) - Float2(0, 10), {16, coinColour, Align::Right});
    canvas.text(fmt::format("{} spent", kit.spent), rightOf(counts) + Float2(0, 9), {16, ammoColour, Align::Right});

    const Label objective = objectiveOf(scene);
    canvas.text(objective.text, leftOf(cutTop(box, 24, 0)), {17, objective.colour, Align::Left, box.width + 8});

    if (scene.view.stage.floorCount < std::ssize(scene.traits->floorNames)) {
        canvas.text("A short expedition has no ending", leftOf(box), {15, ink::faint});
        return;
    }
    // What is carried counts as banked, since it will be unless it is spent.
    const int kept = kit.banked + carried;
    const ModeTraits::Ending* ending =
        scene.traits->findEnding(kit.spent > kept ? expedition::spentEnding : expedition::bankedEnding);
    const bool known = ending != nullptr && kept + kit.spent > 0;
    canvas.text(known ? fmt::format("Ending: {}", ending->title) : "Bank or spend: each has its ending", leftOf(box),
                {15, ink::faint, Align::Left, box.width + 8});
}

/// Empty for an event that is not the inventory's.
Label inventoryNews(const Event& news, const Fighter& fighter) {
    switch (news.kind) {
    case event::healed:
        return {fmt::format("+{} health", news.amount), paler(heartColour, 0.5F)};
    case event::itemTaken:
        return news.amount == kind::heart ? Label{"A heart, for later", paler(heartColour, 0.5F)}
                                          : Label{fmt::format("Found the {}", typeOf(news.amount).name), coinColour};
    case event::ammoMade:
        return {"A crystal became ammunition", ammoColour};
    case event::weaponUpgraded:
        return {capitalised(fmt::format("{} upgraded to grade {}", nameOf(fighter.gun.weapon),
                                        fighter.kit.gradeOf(fighter.gun.weapon))),
                crystalColour};
    case event::itemDropped:
        return {fmt::format("Dropped a {}", typeOf(news.amount).name), ink::plain};
    default:
        return {};
    }
}

constexpr Box haulBox{hudMargin, hudMargin, 288, 100};

/// Side by side at the bottom, if there is room.
std::pair<Box, Box> vitalsAndBelt(const Canvas& canvas) {
    const Float2 beltSize{332, 96};
    const float top = canvas.size().y - hudMargin - beltSize.y;
    const float beside = hudMargin + vitalsSize.x + combatPanelGap;
    const float limit = minimapBox(canvas).left - combatPanelGap - beltSize.x;
    return {{hudMargin, limit < beside ? haulBox.bottom() + combatPanelGap : top, vitalsSize.x, vitalsSize.y},
            {std::min(std::max((canvas.size().x - beltSize.x) / 2, beside), limit), top, beltSize.x, beltSize.y}};
}

class ExpeditionHud final : public CombatHud {
public:
    void advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) override {
        CombatHud::advance(scene, events, elapsed);
        const Guardian guardian = Guardian::of(scene.view.stage);
        m_guardian.advance(real(guardian.healthPerMille) / 1000, elapsed);
        m_guardianShown = approach(m_guardianShown, guardian.awake() ? 1 : 0, elapsed / 0.5F);
        const float step = m_counts.empty() ? 1 : elapsed / 0.4F;
        m_counts.resize(Kit::slotCount);
        for (std::size_t index = 0; float& shown : m_counts) {
            const float count = real(fighter().kit.slots.at(index++).count);
            shown = approach(std::clamp(shown, count - 1, count + 1), count, step);
        }

        m_lineAge += elapsed;
        m_bannerAge += elapsed;
        for (const SceneEvent& each : events) {
            say(each.self ? inventoryNews(each.event, fighter()) : Label{});
            if (each.event.kind == event::guardianWoke || each.event.kind == event::guardianFell) {
                m_banner = each.event.kind == event::guardianWoke
                               ? Banner{"The Crystal Beast wakes", "It guards the chest", ink::alarm}
                               : Banner{"The Beast is slain", "The chest is free", exitColour};
                m_bannerAge = 0;
            }
        }
        say({std::string(scene.view.own.read<OwnAim>().objection), ink::alarm});
    }

    void draw(const HudView& view) const override {
        const auto& [canvas, scene, renderer, frame, room, occlusion] = view;
        const auto [vitals, belt] = vitalsAndBelt(canvas);
        drawNoises(view);
        drawHaul(canvas, view.fadeOver(haulBox), scene, fighter().kit, sinceCoin());
        drawVitals(canvas, view.fadeOver(vitals), fighter(), health(), alarm(scene, renderer.comfort()), keys());
        drawBelt(canvas, view.fadeOver(belt), fighter(), m_counts, keys());
        if (scene.finished) {
            return;
        }
        drawReminder(view, haulBox, expeditionHints(keys()));
        const Label line = m_lineAge < 2.2F
                               ? Label{m_line.text, faded(m_line.colour, smoothStep(2.2F, 1.8F, m_lineAge))}
                               : Label{warning(scene.view), ink::alarm};
        canvas.fade(1); // A warning matters most when an enemy is near.
        canvas.text(line.text, {belt.centre().x, belt.top - 12 - 8 * smoothStep(0, 0.15F, m_lineAge)},
                    {22, line.colour, Align::Centre, 2 * belt.centre().x - 16, true});
        Banner{"Fallen", "Back to the level’s start, with nothing lost", ink::alarm}.draw(view, fallen());
        m_banner.draw(view, fallen() > 0 ? 0 : smoothStep(0, 0.3F, m_bannerAge) * smoothStep(4, 3.3F, m_bannerAge));
    }

    void drawOverlay(const HudView& view) const override {
        if (m_guardianShown > 0) {
            const float across = view.canvas.size().x;
            const float width = std::min(across - 2 * (haulBox.right() + combatPanelGap), 420.0F);
            drawBossBar(view.canvas, view.fadeOver({(across - width) / 2, 100, width, 50}, m_guardianShown),
                        kind::beast, m_guardian);
            view.canvas.fade(1);
        }
        CombatHud::drawOverlay(view);
    }

private:
    void say(Label line) {
        if (!line.text.empty()) {
            m_line = std::move(line);
            m_lineAge = 0;
        }
    }

    /// What holds for as long as it is true, unless there is news.
    std::string warning(const View& view) const {
        if (const auto item = itemWithNoRoom(view)) {
            return fmt::format("No room for the {}", typeOf(*item).name);
        }
        if (badlyHurt()) {
            const bool curable = keys().settings != nullptr && fighter().kit.countOf(kind::heart) > 0;
            return curable ? fmt::format("Low health: press {} to heal", keys().of("heal")) : "Low health";
        }
        return standsInWeb(view) ? "Caught in a web" : "";
    }

    Gauge m_guardian;
    float m_guardianShown = 0;
    std::vector<float> m_counts; ///< Each eases towards its slot's, which stirs until it is there.
    Label m_line;
    float m_lineAge = 60;
    Banner m_banner;
    float m_bannerAge = 60;
};

} // namespace

std::unique_ptr<ModeHud> makeExpeditionHud() {
    return std::make_unique<ExpeditionHud>();
}

} // namespace mazerace::client
