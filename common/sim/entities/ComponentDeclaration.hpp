// A component is a struct with a `declaration` and its fields(). The rest follows from those two, and from whichever of
// these members it has:
//
//     ThingState asThing(Tick) const    It shows in the maze, as a Thing of that kind.
//     static T from(const Thing&)       A client makes it from such a Thing, to predict with.
//     int rivalBits() const             What rivals who see its racer are told, as bits of that Thing's detail.
//     bool locksExits() const           The exits are shut while this is true.
#pragma once

#include "common/base/Prefetch.hpp"
#include "common/sim/entities/Fields.hpp"

#include <memory>
#include <stdexcept>
#include <string>

namespace mazerace {

struct Declaration {
    /// What there is one of it for.
    enum class Scope {
        Entity,
        Racer,
        Floor,
        Match, ///< Numbers that never change, in the Tuning.
        View,  ///< It is worked out for each View, and no part of the World.
    };
    enum class Audience {
        Server,
        Owner,    ///< A Racer's or a View's. Spectators are told a Racer's too.
        Everyone, ///< A Floor's, which is then kept in the Stage, or a Match's.
    };

    const char* name = ""; ///< Saves and bots know it by this.
    Scope scope = Scope::Entity;
    Audience audience = Audience::Server;
    bool predicted = false;   ///< A client shows its own forecast of it.
    int snapshotNumber = 0;   ///< An Owner's field in a Snapshot.
    int frameNumber = 0;      ///< A Racer's field in a Frame,
    int seatNumber = 15;      ///< and that of the seat within it.
    bool fixed = false;       ///< An Entity's table that never changes during a floor.
    bool carriesOver = false; ///< A Racer's table that goes on from floor to floor.
    bool hashed = true;       ///< False for what cannot differ between two runs of one floor.
    bool ownJson = false;     ///< A Feature words it for bots.
};

/// Owns at most one of each declared type, and copies them with itself.
template <typename Any>
class ComponentSet {
public:
    using Entry = std::pair<const Declaration*, std::unique_ptr<Any>>;

    ComponentSet() = default;
    ComponentSet(const ComponentSet& other) { *this = other; }
    ComponentSet(ComponentSet&&) noexcept = default;
    ComponentSet& operator=(ComponentSet&&) noexcept = default;
    /// It uses its memory again, since views are copied for every snapshot.
    ComponentSet& operator=(const ComponentSet& other) { // NOLINT(bugprone-unhandled-self-assignment)
        m_entries.resize(other.size());
        for (auto own = m_entries.begin(); const auto& [declaration, item] : other) {
            own->first == declaration ? own->second->assign(*item) : void(*own = {declaration, item->clone()});
            ++own;
        }
        return *this;
    }
    ~ComponentSet() = default;

    Any* find(const Declaration& declaration) const {
        const auto found = std::ranges::find(m_entries, &declaration, &Entry::first);
        return found != m_entries.end() ? found->second.get() : nullptr;
    }

    Any& at(const Declaration& declaration) const {
        Any* item = find(declaration);
        return item != nullptr ? *item : throw std::out_of_range(std::string("there is no ") + declaration.name);
    }

    Any& put(const Declaration& declaration, std::unique_ptr<Any> item) {
        const auto found = std::ranges::find(m_entries, &declaration, &Entry::first);
        return *((found != m_entries.end() ? *found : m_entries.emplace_back(&declaration, nullptr)).second =
                     std::move(item));
    }

    void prefetch() const {
        std::ranges::for_each(m_entries, [](const Entry& entry) { prefetchBytes(entry.second.get(), 64); });
    }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    std::size_t size() const { return m_entries.size(); }

private:
    std::vector<Entry> m_entries;
};

} // namespace mazerace
