#include "client/render/Atlas.hpp"

#include "client/render/Livery.hpp"

namespace mazerace::client {
namespace {

// The sheets lie in three columns: racers, objects, gear, relics, fire and haunt;  the lesser enemies; ships and
// bosses.
enum class Row { Coin, Teleporter, Exit, ChestAndSpikes, TorchAndLamp, Bits, Crystal, Items, HeldAndBolts, WebAndSeal };

constexpr int objectsTop = racerHeight * racerShapes * 2;
constexpr int gearTop = objectsTop + static_cast<int>(Row::Crystal) * tilePixels;
constexpr int relicsTop = gearTop + 80;
constexpr int fireTop = relicsTop + 160;
constexpr int hauntTop = fireTop + 80;
constexpr int enemiesLeft = racerWidth * 16;
constexpr int shipsLeft = enemiesLeft + EnemyLook::poses * 32;

sf::FloatRect cell(Row row, int column, float side = tilePixels) {
    return {real(column * tilePixels), real(objectsTop + static_cast<int>(row) * tilePixels), side, side};
}

/// Square cells in a row that begins at the atlas's left edge.
sf::FloatRect square(int top, int side, int column) {
    return {real(column * side), real(top), real(side), real(side)};
}

Pixel sheetCornerOf(const EnemyLook& wanted) {
    Pixel corner = wanted.boss() ? Pixel{shipsLeft, shipCell * racerShapes * 2} : Pixel{enemiesLeft, 0};
    for (const EnemyLook& look : enemyLooks) {
        if (look.kind == wanted.kind) {
            break;
        }
        corner.y += look.boss() == wanted.boss() ? look.rows() * look.cell : 0;
    }
    return corner;
}

int turnOf(float facing, int facings) {
    return (rounded(facing * real(facings) / fullTurn) % facings + facings) % facings;
}

int blastColumn(float age) {
    return std::clamp(floored(age * 8), 0, 7);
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
    std::vector<std::pair<const sf::Image*, Pixel>> sheets{{&art.racers, {0, 0}},       {&art.objects, {0, objectsTop}},
                                                           {&art.gear, {0, gearTop}},   {&art.relics, {0, relicsTop}},
                                                           {&art.fire, {0, fireTop}},   {&art.haunt, {0, hauntTop}},
                                                           {&art.ships, {shipsLeft, 0}}};
    for (std::size_t index = 0; index < enemyLooks.size(); ++index) {
        sheets.emplace_back(&art.enemies.at(index), sheetCornerOf(enemyLooks.at(index)));
    }
    sf::Vector2u size(0, 0);
    for (const auto& [sheet, corner] : sheets) {
        const sf::Vector2u end = sf::Vector2u(real(corner)) + sheet->getSize();
        size = {std::max(size.x, end.x), std::max(size.y, end.y)};
    }
    sf::Image atlas;
    atlas.create(size.x, size.y, sf::Color::Transparent);
    for (const auto& [sheet, corner] : sheets) {
        atlas.copy(*sheet, static_cast<unsigned>(corner.x), static_cast<unsigned>(corner.y));
    }
    return atlas;
}

sf::FloatRect shipFrame(int livery, float facing, bool cloth) {
    const int row = liveryShape(livery) + (cloth ? racerShapes : 0);
    return {real(shipsLeft + turnOf(facing, shipFacings) * shipCell), real(row * shipCell), shipCell, shipCell};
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

sf::FloatRect itemFrame(ThingKind item, float seconds) {
    switch (item) {
    case kind::heart:
        return cell(Row::Items, (floored(seconds * 8) & 7) < 2 ? 5 : 4);
    case kind::scattergun:
        return weaponFrame(Weapon::Scattergun);
    case kind::lance:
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

sf::FloatRect keycardFrame(int rank) {
    return square(relicsTop, tilePixels, rank);
}

sf::FloatRect lockFrame(int rank) {
    return square(relicsTop, tilePixels, 3 + rank);
}

sf::FloatRect smallArtifactFrame() {
    return square(relicsTop, tilePixels, 6);
}

sf::FloatRect pupilFrame() {
    return square(relicsTop, tilePixels, 7);
}

sf::FloatRect gateFrame(int rank) {
    return {real(rank * 32), relicsTop + 20, 24, 8};
}

sf::FloatRect artifactFrame(float seconds) {
    return square(relicsTop + 32, 32, floored(seconds * 5) & 3);
}

sf::FloatRect cageFrame() {
    return square(relicsTop + 32, 32, 4);
}

sf::FloatRect mouthFrame(float opened) {
    const int frame = rounded(saturate(opened) * 9);
    return square(relicsTop + 64 + frame / 5 * 48, 48, frame % 5);
}

sf::FloatRect blastFrame(float age, bool grey) {
    return square(fireTop + (grey ? 32 : 0), 32, blastColumn(age));
}

sf::FloatRect smallBlastFrame(float age) {
    return square(fireTop + 64, tilePixels, blastColumn(age));
}

sf::FloatRect flameFrame(float seconds) {
    return square(fireTop + 64, tilePixels, 8 + (floored(seconds * 30) & 7));
}

sf::FloatRect ghostIconFrame(GhostRole role) {
    return square(hauntTop, tilePixels, static_cast<int>(role));
}

sf::FloatRect lifeFrame() {
    return square(hauntTop, tilePixels, 4);
}

sf::FloatRect dotFrame() {
    return square(hauntTop, tilePixels, 5);
}

sf::FloatRect orbFrame(int frame) {
    return square(hauntTop, tilePixels, 6 + (frame & 3));
}

sf::FloatRect turnFrame() {
    return square(hauntTop, tilePixels, 10);
}

sf::FloatRect ghostEyesFrame(GhostRole role, bool frightened) {
    return square(hauntTop + 16, tilePixels, static_cast<int>(role) + (frightened ? 4 : 0));
}

sf::FloatRect wispFrame(float seconds) {
    return square(hauntTop + 16, tilePixels, 8 + (floored(seconds * 14) & 3));
}

sf::FloatRect digitFrame(int digit) {
    return square(hauntTop + 32, tilePixels, digit);
}

sf::FloatRect headstoneFrame(GhostRole role) {
    return square(hauntTop + 48, tilePixels, static_cast<int>(role));
}

sf::FloatRect portalFrame(float seconds) {
    return square(hauntTop + 64, 32, floored(seconds * 14) & 7);
}

sf::FloatRect hoopFrame(bool open) {
    return square(hauntTop + 96, 32, open ? 1 : 0);
}

sf::FloatRect sigilFrame() {
    return square(hauntTop + 96, 32, 2);
}

sf::FloatRect denGateFrame() {
    return square(hauntTop + 96, 32, 3);
}

sf::FloatRect ghostFrame(GhostRole role, Side heading, bool frightened, float seconds) {
    constexpr Pixel size{20, 24};
    const int upright = heading == Side::Down ? 1 : 2;
    const int view = heading == Side::Left || heading == Side::Right ? 0 : upright;
    const int column = view * 4 + (floored(seconds * 8) & 3);
    const int row = static_cast<int>(role) + (frightened ? 4 : 0);
    return {real(Pixel{column * size.x, hauntTop + 128 + row * size.y}), real(size)};
}

sf::FloatRect enemyFrame(const SceneEnemy& enemy, float facing, float walked, float seconds) {
    const EnemyLook& look = enemyLookOf(enemy.kind);
    const int row = std::clamp(enemy.phase, 0, look.phases - 1) * look.facings + turnOf(facing, look.facings);
    const Pixel place{poseColumn(look, enemy, walked, seconds), row};
    return {real(sheetCornerOf(look) + place * look.cell), real(Pixel{look.cell, look.cell})};
}

sf::FloatRect beastFrame(int phase, float seconds) {
    return enemyFrame({.kind = kind::beast, .phase = phase}, 0, 0, seconds);
}

} // namespace mazerace::client
