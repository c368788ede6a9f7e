// A room's audience, and what each of them may see. This is where peeking is stopped.
//
// A maze stands still, so a glimpse of it is worth as much a minute later. The delayed channel therefore shows nothing
// of a floor until that floor has ended, and then plays it from its start at its own speed.
#pragma once

#include "server/core/ServerConfig.hpp"
#include "server/core/spectators/SpectatorChannel.hpp"

namespace mazerace::server {

struct Viewer {
    PeerId peer = 0;
    bool caster = false; ///< Gave the token.

    friend bool operator==(const Viewer&, const Viewer&) = default;
};

struct Spectator {
    std::string name;
    std::string identity;
    bool caster = false;
};

/// The members of the room who are not racing, as of one tick.
struct NonRacers {
    std::vector<Viewer> waiting; ///< For the next floor, or out of the game. They count as spectators.
    std::vector<PeerId> finished;
};

class SpectatorBroadcaster {
public:
    explicit SpectatorBroadcaster(const RoomSettings& settings)
        : m_castersOnly(settings.spectating == Spectating::Casters), m_allLive(settings.liveSpectators()) {}

    void admit(PeerId peer, Spectator spectator) { m_spectators[peer] = std::move(spectator); }

    /// A relay is sent all that a spectator is, for those who watch in browsers. It takes no spectator's place.
    struct Relay {
        Viewer viewer;
        int browsers = 0;

        friend bool operator==(const Relay&, const Relay&) = default;
    };
    const std::vector<Relay>& relays() const { return m_relays; }
    void setRelays(std::vector<Relay> relays) { m_relays = std::move(relays); }

    /// For anyone who leaves the room. True if it was a spectator.
    bool dismiss(PeerId peer, Outbox& outbox);

    void revokeCasters() {
        for (auto& [peer, spectator] : m_spectators) {
            spectator.caster = false;
        }
    }
    /// Null for anyone but a spectator.
    const std::string* nameOf(PeerId peer) const;
    /// With the relays.
    std::vector<Viewer> spectators() const;
    const std::map<PeerId, Spectator>& byPeer() const { return m_spectators; }
    int size() const { return static_cast<int>(m_spectators.size()); }

    bool seesLive(const Viewer& viewer) const { return m_allLive || viewer.caster; }
    bool seesLate(const Viewer& viewer) const { return !seesLive(viewer) && !m_castersOnly; }

    /// Between matches. Whoever was still being shown an earlier one sees no more of it.
    void adoptPolicy(const RoomSettings& settings, Outbox& outbox);
    bool hasPolicyOf(const RoomSettings& settings) const {
        return m_allLive == settings.liveSpectators() && m_castersOnly == (settings.spectating == Spectating::Casters);
    }
    bool showingEarlierMatch() const { return !m_held.empty(); }
    bool browsersAreBehind() const {
        return showingEarlierMatch() &&
               std::ranges::any_of(m_relays, [this](const Relay& relay) { return seesLate(relay.viewer); });
    }

    /// Call once for each tick, with or without a match. Gives those who are not being shown the running floor.
    std::vector<PeerId> tick(const NonRacers& nonRacers, std::vector<replay::EncodedEntry> entries, Outbox& outbox);

private:
    std::vector<replay::EncodedEntry> delay(std::vector<replay::EncodedEntry> entries);

    bool m_castersOnly;
    bool m_allLive;
    std::map<PeerId, Spectator> m_spectators;
    std::vector<Relay> m_relays;
    SpectatorChannel m_live;
    SpectatorChannel m_delayed;

    std::deque<replay::EncodedEntry> m_held;
    std::size_t m_released = 0; ///< How many of those are of floors that have ended.
    bool m_floorRunning = false;
    Tick m_delayedTick = 0;
};

} // namespace mazerace::server
