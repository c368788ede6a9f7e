#include "client/render/Atlas.hpp"

#include "client/render/Livery.hpp"

namespace mazerace::client {
namespace {

// The racers, the objects and the gear lie one below another. So do the enemies, to the right of them.
enum class Row { Coin, Teleporter, Exit, ChestAndSpikes, TorchAndLamp, Bits, Crystal, Items, HeldAndBolts, WebAndSeal };

constexpr int objectsTop = racerHeight * racerShapes * 2;
constexpr int gearTop = objectsTop + static_cast<int>(Row::Crystal) * tilePixels;
constexpr int enemiesLeft = racerWidth * 16;

sf::FloatRect cell(Row row, int column, float side = tilePixels) {
    return {real(column * tilePixels), real(objectsTop + static_cast<int>(row) * tilePixels), side, side};
}

int sheetTopOf(const EnemyLook& wanted) {
    int top = 0;
    for (const EnemyLook& look : enemyLooks) {
        if (look.kind == wanted.kind) {
            break;
        }
        top += look.rows() * look.cell;
    }
    return top;
}

int deathColumn(const EnemyLook& look, float progress, float seconds) {
    if (!look.boss()) {
        return 10 + std::min(3, floored(progress * 5));
    }
    if (progress < bossBurstsAt) {
        return 10 + (floored(seconds * 4) & 1);
    }
    return progress < bossBurstsAt + 0.05F ? 12 : 13;
}

int poseColumn(const EnemyLook& look, const SceneEnemy& enemy, float walked, float seconds) {
    switch (enemy.pose) {
    case Pose::Warning:
        return enemy.progress < 0.3F ? 6 : 7;
    case Pose::Striking:
        return 8;
    case Pose::Recovering:
        return 9;
    case Pose::Dying:
        return deathColumn(look, enemy.progress, seconds);
    case Pose::Resting:
    case Pose::Hunting:
        break;
    }
    if (walked > 0 || enemy.pose == Pose::Hunting) {
        return 2 + (floored(walked / look.stride) & 3);
    }
    return floored(seconds * 1.3F) & 1;
}

} // namespace

sf::Image atlasOf(const Art& art) {
    sf::Vector2u size(0, 0);
    for (const sf::Image& sheet : art.enemies) {
        size = {std::max(size.x, sheet.getSize().x), size.y + sheet.getSize().y};
    }
    sf::Image atlas;
    atlas.create(enemiesLeft + size.x, std::max(size.y, gearTop + art.gear.getSize().y), sf::Color::Transparent);
    atlas.copy(art.racers, 0, 0);
    atlas.copy(art.objects, 0, objectsTop);
    atlas.copy(art.gear, 0, gearTop);
    for (std::size_t index = 0; index < enemyLooks.size(); ++index) {
        atlas.copy(art.enemies.at(index), enemiesLeft, static_cast<unsigned>(sheetTopOf(enemyLooks.at(index))));
    }
    return atlas;
}

sf::FloatRect racerFrame(int livery, Gait gait, bool cloth) {
    const int step = gait.walked > 0 ? (1 + floored(gait.walked / 7)) % 4 : 0;
    const int column = static_cast<int>(gait.facing) * 4 + step;
    const int row = liveryShape(livery) + (cloth ? racerShapes : 0);
    return {real(column * racerWidth), real(row * racerHeight), racerWidth, racerHeight};
}

sf::FloatRect coinFrame(float turns) {
    return cell(Row::Coin, floored(turns * 8) & 7);
}

sf::FloatRect torchFrame(float seconds) {
    return cell(Row::TorchAndLamp, floored(seconds * 10) & 3);
}

sf::FloatRect teleporterFrame(float seconds) {
    return cell(Row::Teleporter, floored(seconds * 11) & 7);
}

sf::FloatRect exitFrame(float opened) {
    return cell(Row::Exit, rounded(opened * 7));
}

sf::FloatRect chestFrame(float opened) {
    return cell(Row::ChestAndSpikes, rounded(saturate(opened) * 3));
}

sf::FloatRect sealFrame() {
    return cell(Row::WebAndSeal, 2, 2 * tilePixels);
}

sf::FloatRect spikesFrame(float raised) {
    constexpr std::array steps{0.02F, 0.41F, 0.8F};
    return cell(Row::ChestAndSpikes,
                4 + static_cast<int>(std::ranges::count_if(steps, [&](float step) { return raised > step; })));
}

sf::FloatRect lampFrame() {
    return cell(Row::TorchAndLamp, 4);
}

sf::FloatRect lampGlassFrame(float seconds) {
    return cell(Row::TorchAndLamp, 5 + floored(seconds * 6) % 3);
}

sf::FloatRect shadowFrame(bool large) {
    return cell(Row::Bits, large ? 0 : 3);
}

sf::FloatRect starFrame(bool large) {
    return cell(Row::Bits, large ? 1 : 2);
}

sf::FloatRect itemFrame(Thing::Kind item, float seconds) {
    switch (item) {
    case Thing::Kind::Heart:
        return cell(Row::Items, (floored(seconds * 8) & 7) < 2 ? 5 : 4);
    case Thing::Kind::Scattergun:
        return weaponFrame(Weapon::Scattergun);
    case Thing::Kind::Lance:
        return weaponFrame(Weapon::Lance);
    default:
        return cell(Row::Crystal, std::max(0, (floored(seconds * 16) & 31) - 24));
    }
}

sf::FloatRect weaponFrame(Weapon weapon) {
    return cell(Row::Items, static_cast<int>(weapon));
}

sf::FloatRect heldWeaponFrame(Weapon weapon) {
    return cell(Row::HeldAndBolts, static_cast<int>(weapon));
}

sf::FloatRect ammoFrame() {
    return cell(Row::Items, 3);
}

sf::FloatRect boltFrame(float seconds) {
    return cell(Row::HeldAndBolts, 3 + (floored(seconds * 16) & 3));
}

sf::FloatRect boltCoreFrame() {
    return cell(Row::HeldAndBolts, 7);
}

sf::FloatRect webFrame() {
    return cell(Row::WebAndSeal, 0, 2 * tilePixels);
}

sf::FloatRect enemyFrame(const SceneEnemy& enemy, float facing, float walked, float seconds) {
    const EnemyLook& look = enemyLookOf(enemy.kind);
    const int turn = (rounded(facing * real(look.facings) / fullTurn) % look.facings + look.facings) % look.facings;
    const int row = std::clamp(enemy.phase, 0, look.phases - 1) * look.facings + turn;
    return {real(enemiesLeft + poseColumn(look, enemy, walked, seconds) * look.cell),
            real(sheetTopOf(look) + row * look.cell), real(look.cell), real(look.cell)};
}

sf::FloatRect beastFrame(int phase, float seconds) {
    return enemyFrame({.kind = Thing::Kind::Beast, .phase = phase}, 0, 0, seconds);
}

} // namespace mazerace::client
