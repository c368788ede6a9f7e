#include "common/modes/spelunk/Guards.hpp"

#include "common/features/combat/EnemyBehaviour.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/maze/movement/SlideMovement.hpp"
#include "common/modes/spelunk/Prizes.hpp"
#include "common/modes/spelunk/SpelunkRules.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::spelunk {
namespace {

/// Beyond this nobody sees an enemy appear.
constexpr int outOfSight = tuning.torchRadius + 3 * tileUnits;

template <typename Test>
bool anyPlayer(const World& world, const Test& test) {
    return std::ranges::any_of(world.walkers, [&](const auto& row) {
        return inMaze(world, row.id) && test(world.transforms.at(row.id).position, world.scores.at(row.id).coins);
    });
}

bool isWatched(const World& world, Vec place) {
    return anyPlayer(world, [&](Vec player, int /*coins*/) { return within(player, place, outOfSight); });
}

/// Whether someone has come into the hall for its card.
bool isChallenged(const World& world, const GuardPost& post, Vec place) {
    return anyPlayer(world, [&](Vec player, int coins) {
        return coins == world.table<Prize>().at(post.prize).rank && within(player, place, bossWakesWithin) &&
               rayArrives(world.mask(0), pixelOf(place), pixelOf(player));
    });
}

bool isDue(const World& world, const GuardPost& post, Vec place) {
    const Tick vacant = world.tick - post.vacantSince;
    if (post.prize == 0) {
        return vacant >= droneReturnTicks && !isWatched(world, place);
    }
    const bool needed =
        anyPlayer(world, [&](Vec /*player*/, int coins) { return coins <= world.table<Prize>().at(post.prize).rank; });
    return vacant >= bossReturnTicks && needed && (!isWatched(world, place) || isChallenged(world, post, place));
}

/// It holds still to fire, so that its bolt comes from where it warned.
void patrol(World& world, GuardPost& post, Enemy& drone) {
    if (drone.pose != Pose::Resting && drone.pose != Pose::Hunting && drone.pose != Pose::Recovering) {
        return;
    }
    Vec& here = world.transforms.at(post.holder).position;
    const Vec rest = (post.returning ? drone.home : post.beatEnd) - here;
    if (within(rest, {}, droneSpeed)) {
        post.returning = !post.returning;
        return;
    }
    static constexpr CollisionDisc body(tuning.bodyRadiusPixels);
    here = slide(world.mask(0), body, here, withLength(rest, droneSpeed));
    drone.facing = drone.pose == Pose::Resting ? bearingOf(rest) : drone.facing;
}

int& hitsOwedBy(GuardPost& post, Seat seat) {
    const auto index = static_cast<std::size_t>(seat);
    post.hitsOwed.resize(std::max(post.hitsOwed.size(), index + 1));
    return post.hitsOwed[index];
}

void vacate(World& world, GuardPost& post, Events& events) {
    for (const auto& player : world.walkers) {
        if (includes(post.foughtBy, player.id) && hitsOwedBy(post, player.id) == 0) {
            awardPrize(world, player.id, world.table<Prize>().at(post.prize), events);
        }
    }
    post = {.kind = post.kind, .beatEnd = post.beatEnd, .prize = post.prize, .vacantSince = world.tick};
}

void creditFighter(GuardPost& post, Enemy& boss, Seat seat) {
    const SeatSet before = std::exchange(post.foughtBy, post.foughtBy | seatBit(seat));
    int& owed = hitsOwedBy(post, seat);
    owed = std::max((includes(before, seat) ? owed : hitsForCard) - 1, 0);
    if (before != 0 && before != post.foughtBy) {
        const int more = speciesOf(boss.kind).health * bossPercentPerFighter / 100;
        boss.fullHealth += more;
        boss.health += boss.health > 0 ? more : 0;
    }
}

} // namespace

void manPost(World& world, EntityId post) {
    const EntityId holder =
        spawnEnemy(world, world.table<GuardPost>().at(post).kind, world.transforms.at(post).position);
    world.table<GuardPost>().at(post).holder = holder;
}

void creditHits(World& world, const Events& events) {
    for (const Event& event : events) {
        if (event.kind != event::pelletHit) {
            continue;
        }
        Enemy& enemy = world.table<Enemy>().at(event.entity);
        Score& score = world.scores.at(event.seat);
        for (auto& [id, post] : world.table<GuardPost>()) {
            if (post.holder == event.entity && post.prize == 0) {
                score.points += enemy.health == 0 ? dronePoints : 0;
            } else if (post.holder == event.entity && score.coins == world.table<Prize>().at(post.prize).rank) {
                creditFighter(post, enemy, event.seat);
            }
        }
    }
}

void tendPosts(World& world, Events& events) {
    Table<Enemy>& enemies = world.table<Enemy>();
    for (auto& [id, post] : world.table<GuardPost>()) {
        Enemy* holder = enemies.find(post.holder);
        if (post.holder == 0) {
            if (isDue(world, post, world.transforms.at(id).position)) {
                manPost(world, id);
            }
        } else if (holder == nullptr) {
            vacate(world, post, events);
        } else if (post.prize == 0) {
            patrol(world, post, *holder);
        } else if (holder->phase == 0 && isChallenged(world, post, world.transforms.at(id).position)) {
            wakeBoss(world, post.holder, events);
        }
    }
}

} // namespace mazerace::spelunk
