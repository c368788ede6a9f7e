// Plays the expedition. It forages until the level is searched or time is short, wakes and fights the Beast if that
// keeps the chest shut, and then banks. Some bots hoard their crystals and some spend them, so both endings are played.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/bots/RouteFollower.hpp"
#include "common/features/combat/BotCombat.hpp"
#include "common/features/pickups/ClueTracker.hpp"
#include "common/modes/expedition/Inventory.hpp"

#include <set>

namespace mazerace::bots {

class ExpeditionBrain final : public Brain {
public:
    ExpeditionBrain(const SkillProfile& profile, const Random& random);

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override;

private:
    enum class Purpose { Fetch, Search, Chest };

    struct Memory {
        Memory(const std::shared_ptr<const KnownMaze>& known, const Tuning& tuning, bool usesClues, Random& random)
            : maze(known), clues(known, usesClues), router(known, CollisionDisc(tuning.bodyRadiusPixels), random) {}

        std::shared_ptr<const KnownMaze> maze;
        ClueTracker clues;
        RoutePlanner router;
        std::map<EntityId, Thing> items;
        std::set<EntityId> needless;
        std::optional<Pixel> boss; ///< Where it was last seen awake.
        bool searched = false;
    };

    void giveUpIfBarred(const View& view);
    bool noteItems(const View& view);
    bool shouldBank(const View& view) const;
    void think(const View& view);
    Route routeToItem(const View& view, int longestWalk);
    Route routeToChest(const View& view);
    Input walk(const View& view);
    Order chooseOrder(const View& view) const;
    Order chooseSpending(const View& view) const;
    Order chooseWeapon(const View& view) const;

    SkillProfile m_profile;
    Random m_random;
    BotCombat m_combat;
    RouteFollower m_follower;
    bool m_spender;
    int m_floor = 0;
    std::optional<Memory> m_memory;
    Purpose m_purpose = Purpose::Search;
    std::optional<Pixel> m_goal;
    Tick m_thinkAt = 0;
    bool m_offRoute = true;
    Vec m_lingeredAt;
    Tick m_lingeredSince = 0;
    Order m_order;
    Tick m_orderedAt = 0;
};

} // namespace mazerace::bots
