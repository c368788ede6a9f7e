#include "common/modes/expedition/ExpeditionLevel.hpp"

#include "common/maze/generators/Chambers.hpp"
#include "common/maze/search/Reachability.hpp"
#include "common/sim/ObjectPlacer.hpp"

#include <stdexcept>

namespace mazerace::expedition {
namespace {

constexpr CollisionDisc explorer(tuning.bodyRadiusPixels);

/// A generator's maze comes with no start or exit.
MazeLayout groundOf(const MatchOptions& options, const LevelRules& rules, int floor) {
    if (options.map) {
        const std::shared_ptr<const Map>& map = options.map->content;
        return {.mask = {map, &map->mask}, .start = map->start, .exit = map->exit, .lamps = map->lamps};
    }
    Random walls(options.seed, "expedition walls", floor);
    const GeneratorOptions shape{options.mazeCells.value_or(options.generator ? rules.cells * 2 / 3 : rules.cells),
                                 options.loopsPerMille.value_or(loopsPerMille), options.generatorSettings};
    if (options.generator) {
        const Generator* generator = findGenerator(*options.generator);
        if (generator == nullptr) {
            throw std::invalid_argument("there is no generator called " + *options.generator);
        }
        return {.mask = std::make_shared<const PixelMask>(generator->generate(shape, walls).mask),
                .generator = *options.generator};
    }
    Chambers chambers = generateChambers(shape, rules.natural, walls);
    return {.mask = std::make_shared<const PixelMask>(std::move(chambers.mask)),
            .start = middleOf(chambers.start),
            .exit = middleOf(chambers.farthest),
            .generator = "chambers"};
}

std::vector<Pixel> shuffledAnchors(NavGraph& ways, Tile size, Random& random) {
    std::vector<Pixel> places;
    forEachTile(size, [&](Tile tile) {
        if (const std::optional<Patch> patch = ways.mainPatch(tile);
            patch && within(ways.anchorOf(*patch), middleOf(tile), 4)) {
            places.push_back(ways.anchorOf(*patch));
        }
    });
    random.shuffle(places);
    return places;
}

/// Fills a level. Enemies are drawn last, so that it has the same items without them.
class LevelPopulator {
public:
    LevelPopulator(ExpeditionLevel& level, const LevelRules& rules, NavGraph& ways, ObjectPlacer& placer, int tiles)
        : m_level(level), m_rules(rules), m_ways(ways), m_placer(placer), m_tiles(tiles) {}

    void addItems() {
        // A weapon lies a little way in, so that it is found early, but has to be fought for.
        const int route = m_placer.stepsTo(m_level.layout.exit);
        addWeapon(kind::scattergun, route / 4, route / 2);
        if (m_rules.lance) {
            addWeapon(kind::lance, route / 3, route * 2 / 3);
        }
        for (int players = 1; players <= playersProvidedFor; ++players) {
            const auto more = [&](int amount) {
                return players == 1 ? amount : (amount * percentPerPlayer + 50) / 100;
            };
            add({kind::crystal, players}, more(share(m_rules.crystals, crystalsToWakeBeast)),
                [&](Pixel place) { return clearOfChest(place); });
            add({kind::heart, players}, more(share(m_rules.hearts, 1)),
                [&](Pixel place) { return clearOfChest(place); });
        }
    }

    void addEnemies() {
        const auto lair = [&](Pixel place) {
            return awayFromStart(place) && (!m_rules.beast || !within(place, m_level.layout.exit, 7 * tilePixels));
        };
        if (m_rules.beast) {
            const Pixel beside = m_level.layout.exit + Pixel{0, 2 * tilePixels};
            const bool room = m_placer.stepsTo(beside) >= 0 && isOpen(beside - Pixel{0, tilePixels});
            m_level.placements.push_back({room ? beside : m_level.layout.exit, {kind::beast}});
        }
        add({kind::turret}, share(m_rules.turrets, 0), [&](Pixel place) { return lair(place) && isOpen(place); });
        add({kind::spider}, share(m_rules.spiders, 0), lair);
        const int packs = share(m_rules.packs, 1);
        for (int pack = 0; const Pixel den : m_placer.scatter(packs, spacingFor(packs), lair)) {
            m_level.placements.push_back({den, {kind::crawler, 1, ++pack}});
            for (int member = 1; member < m_rules.packSize + playersProvidedFor / 2; ++member) {
                const int steps = m_placer.stepsTo(den);
                const auto near = [&](Pixel place) {
                    return within(place, den, 2 * tilePixels) && std::abs(m_placer.stepsTo(place) - steps) <= 3 &&
                           lair(place);
                };
                if (const std::optional<Pixel> place = m_placer.take(near)) {
                    m_level.placements.push_back(
                        {*place, {kind::crawler, std::max(2 * (member + 1 - m_rules.packSize), 1), pack}});
                }
            }
        }
    }

private:
    int share(int amount, int least) const {
        return std::max((amount * std::min(m_tiles, mostShares * tilesPerShare) + tilesPerShare / 2) / tilesPerShare,
                        least);
    }

    int spacingFor(int count) const { return std::min(squareRoot(m_tiles / std::max(count, 1)), 12); }

    bool clearOfChest(Pixel place) const { return !within(place, m_level.layout.exit, 2 * tilePixels); }

    bool awayFromStart(Pixel place) {
        return m_placer.stepsTo(place) >= safeStepsAtStart &&
               !within(place, m_level.layout.start, tuning.torchRadius / pixelUnits + tilePixels);
    }

    bool isOpen(Pixel place) {
        const std::optional<Patch> patch = m_ways.patchAt(place);
        return patch && m_ways.linkCount(*patch) >= 3;
    }

    void add(PendingSpawn reserve, int count, const ObjectPlacer::Suits& suits) {
        for (const Pixel place : m_placer.scatter(count, spacingFor(count), suits)) {
            m_level.placements.push_back({place, reserve});
        }
    }

    void addWeapon(ThingKind kind, int nearest, int farthest) {
        const auto suits = [&](Pixel place) {
            return m_placer.stepsTo(place) >= nearest && m_placer.stepsTo(place) <= farthest && clearOfChest(place);
        };
        std::optional<Pixel> place = m_placer.take(suits);
        place = place ? place : m_placer.take([&](Pixel any) { return clearOfChest(any); });
        if (place) {
            m_level.placements.push_back({*place, {kind}});
        }
    }

    ExpeditionLevel& m_level;
    const LevelRules& m_rules;
    NavGraph& m_ways;
    ObjectPlacer& m_placer;
    int m_tiles;
};

void proveCompletable(const ExpeditionLevel& level) {
    const Reachability reach(*level.layout.mask, explorer, level.layout.start);
    if (!reach.includes(level.layout.exit) ||
        !std::ranges::all_of(level.placements,
                             [&](const ExpeditionLevel::Placement& each) { return reach.includes(each.place); })) {
        throw std::logic_error("a generated level cannot be completed");
    }
}

} // namespace

ExpeditionLevel buildLevel(const MatchOptions& options, int floor) {
    const LevelRules& rules =
        levels.at(static_cast<std::size_t>(std::clamp(floor, 1, static_cast<int>(levels.size())) - 1));
    ExpeditionLevel level{groundOf(options, rules, floor)};
    MazeLayout& layout = level.layout;

    Random objects(options.seed, "expedition objects", floor);
    NavGraph ways(*layout.mask, explorer);
    std::vector<Pixel> places = shuffledAnchors(ways, layout.mask->size(), objects);
    const bool unmarked = layout.start == layout.exit;
    layout.start = unmarked ? places.at(0) : layout.start;
    const NavGraph::Steps steps = ways.stepsFrom(layout.start);
    const auto tiles =
        static_cast<int>(std::ranges::count_if(places, [&](Pixel place) { return ways.stepsAt(steps, place) >= 0; }));
    ObjectPlacer placer(ways, layout.start, std::move(places));
    layout.exit = unmarked ? placer.placeExit({80, 100}) : layout.exit;

    LevelPopulator populator(level, rules, ways, placer, tiles);
    populator.addItems();
    if (options.enemies) {
        populator.addEnemies();
    }
    for (const auto& [place, reserve] : level.placements) {
        if (reserve.kind == kind::crystal && reserve.fewestPlayers == 1) {
            layout.coins.push_back(place);
        }
    }
    constexpr int tilesPerSecond = 3;
    const int fitted = options.hasUsualMazes() ? 0 : std::min(tiles / tilesPerSecond, maxTimeLimitSeconds);
    level.seconds = options.timeLimitSeconds.value_or(std::max(rules.seconds, fitted));
    proveCompletable(level);
    return level;
}

} // namespace mazerace::expedition
