#include "client/ui/fight/FightPanels.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/render/Livery.hpp"
#include "client/render/Sprites.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/widgets/Layout.hpp"
#include "common/modes/expedition/Inventory.hpp"

namespace mazerace::client {
namespace {

constexpr float unavailable = 0.5F; ///< The opacity of a key that would do nothing.

float availability(const Fighter& fighter, Order::Verb verb) {
    return expedition::objectionTo(fighter, {verb}).empty() ? 1 : unavailable;
}

/// Takes the end of the row for the key, if there is one.
void drawRowKey(Canvas& canvas, Box& row, std::string_view key, float opacity) {
    if (!key.empty()) {
        drawKeycap(canvas, key, leftOf(cutRight(row, keycapWidth(canvas, key), 7)), opacity);
    }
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
    drawKeycap(canvas, key, leftOf(cutLeft(box, keycapWidth(canvas, key), key.empty() ? 0 : 6)), opacity);
    const Box words = cutLeft(box, std::min(canvas.widthOf(goods, 17) + 1, box.width - (price > 0 ? 36.0F : 0.0F)), 8);
    canvas.text(goods, leftOf(words), {17, faded(ink::bright, opacity), Align::Left, words.width});
    if (price > 0) {
        canvas.text(std::to_string(price), leftOf(box), {17, faded(crystalColour, opacity)});
        canvas.sprite(itemFrame(kind::crystal, 0), leftOf(box, 18), 1, faded(sf::Color::White, opacity));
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

std::string objectiveOf(const Scene& scene) {
    const ModeTraits& traits = *scene.traits;
    if (scene.finished) {
        return fmt::format("Safe at the {}", traits.exitWord);
    }
    if (scene.guardian.awake()) {
        return fmt::format("Slay the Beast to free the {}", traits.exitWord);
    }
    if (scene.guardian.lives()) {
        return fmt::format("Take {} to wake the Beast", countText(scene.guardian.wakesAfter, traits.coinWord));
    }
    return scene.coins > 0 ? fmt::format("Reach the {} to bank them", traits.exitWord)
                           : fmt::format("Find {}s, then the {}", traits.coinWord, traits.exitWord);
}

} // namespace

void Gauge::advance(float now, float elapsed) {
    level = now;
    lately = std::max(now, approach(lately, now, elapsed * (0.08F + 1.5F * (lately - now))));
}

void drawGauge(Canvas& canvas, Box box, Gauge gauge, sf::Color colour) {
    canvas.rectangle(box, toColour(toRgb(colour) * 0.2F, real(colour.a) / 255));
    const auto part = [&](float share) { return Box{box.left, box.top, box.width * saturate(share), box.height}; };
    if (gauge.lately > gauge.level) {
        canvas.rectangle(part(gauge.lately), faded(ink::bright, real(colour.a) / 300));
    }
    if (gauge.level > 0) {
        canvas.gradient(part(gauge.level), colour, toColour(toRgb(colour) * 0.62F, real(colour.a) / 255));
    }
}

void drawVitals(Canvas& canvas, Box box, const Fighter& fighter, Gauge health, float alarm, const FightKeys& keys) {
    canvas.panel(box, alarm > 0 ? ink::alarm : ink::brass);
    canvas.rectangle(shrunk(box, 3, 3), faded(ink::alarm, 0.22F * alarm));
    box = shrunk(box, 10, 7);
    const auto row = [&](float height, sf::FloatRect icon) {
        Box line = cutTop(box, height, 0);
        canvas.sprite(icon, cutLeft(line, 32, 6).centre(), 2);
        return line;
    };

    Box life = row(30, itemFrame(kind::heart, 0));
    drawRowKey(canvas, life, keys.heal, availability(fighter, verb::heal));
    drawGauge(canvas, shrunk(life, 0, 5), health, heartColour);
    canvas.text(std::to_string(fighter.health), life.centre(), {18, ink::bright, Align::Centre, life.width, true});

    Box arms = row(28, weaponFrame(fighter.gun.weapon));
    drawRowKey(canvas, arms, keys.weapon, availability(fighter, verb::nextWeapon));
    drawWeaponRow(canvas, arms, fighter);

    Box rounds = row(24, ammoFrame());
    const float share = real(fighter.ammo) / expedition::mostAmmo;
    const bool inUse = fighter.gun.ammoCost > 0;
    const sf::Color figure = fighter.ammo < 3 * fighter.gun.ammoCost ? ink::alarm : ink::bright;
    canvas.text(std::to_string(fighter.ammo), rightOf(cutRight(rounds, 30, 4)),
                {18, inUse ? figure : ink::faint, Align::Right});
    drawGauge(canvas, shrunk(rounds, 0, 8), {share, share}, faded(ammoColour, inUse ? 1 : 0.55F));
}

void drawBelt(Canvas& canvas, Box box, const Fighter& fighter, std::span<const float> stirred, const FightKeys& keys) {
    constexpr float slotGap = 4;
    canvas.panel(box, ink::brass, 0.7F); // The torchlight reaches under it.
    box = shrunk(box, 10, 8);
    Box offers = cutTop(box, 24, 5);
    const int grade = fighter.kit.gradeOf(fighter.gun.weapon);
    const bool improvable = grade < expedition::topGrade;
    drawOffer(canvas, cutLeftHalf(offers), keys.ammo, fmt::format("{} ammo", expedition::ammoPerCrystal), 1,
              availability(fighter, verb::makeAmmo));
    drawOffer(canvas, offers, keys.upgrade, improvable ? "Upgrade" : "Top grade",
              improvable ? expedition::upgradeCost(grade) : 0, availability(fighter, verb::upgrade));

    const float width = (box.width + slotGap) / real(Kit::slotCount) - slotGap;
    for (std::size_t index = 0; index < Kit::slotCount; ++index) {
        const Box place = cutLeft(box, width, slotGap);
        drawSlot(canvas, place, fighter, fighter.kit.slots.at(index), stirred[index]);
        if (keys.numbered) {
            canvas.text(std::to_string(index + 1), {place.left + 4, place.top + 9},
                        {14, ink::faint, Align::Left, width, true});
        }
    }
}

void drawHaul(Canvas& canvas, Box box, const Scene& scene, float sinceCrystal) {
    const Kit& kit = scene.fighter->state.kit;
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

    canvas.text(objectiveOf(scene), leftOf(cutTop(box, 24, 0)),
                {17, scene.guardian.awake() ? ink::alarm : exitColour, Align::Left, box.width + 8});

    if (scene.floorCount < std::ssize(scene.traits->floorNames)) {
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

void drawBossBar(Canvas& canvas, Box box, std::string_view title, Gauge health, float opacity, BossRemark remark) {
    canvas.panel(box, faded(ink::alarm, opacity), 0.9F * opacity);
    box = shrunk(box, 12, 8);
    drawGauge(canvas, cutBottom(box, 10, 2), health, faded(heartColour, opacity));
    const bool alone = remark.text.empty();
    canvas.text(title, alone ? box.centre() : leftOf(box),
                {18, faded(ink::bright, opacity), alone ? Align::Centre : Align::Left, box.width});
    canvas.text(remark.text, rightOf(box),
                {16, faded(remark.colour, opacity), Align::Right, box.width - canvas.widthOf(title, 18) - 8});
}

} // namespace mazerace::client
