// Starts each kind of session: solo, daily, ghost races, the tutorial, hosting, joining and replays. It never fails:
// where a session cannot be started, the one that it gives says why, in the same way as a session that fails later.
#pragma once

#include "client/app/Options.hpp"
#include "client/app/OwnStorage.hpp"
#include "client/app/Session.hpp"
#include "client/profile/KnownServers.hpp"
#include "client/profile/Settings.hpp"
#include "client/ui/Wishes.hpp"
#include "server/host/BackgroundHost.hpp"
#include "server/storage/SaveShelf.hpp"

namespace mazerace::client {

/// Who the player is to servers, and who servers are to the player.
struct Credentials {
    net::KeyPair identity;
    KnownServers known;
};

Result<Credentials> loadCredentials();

struct Visit {
    io::HostPort server;
    std::string password;
    bool fromFlags = false; ///< It goes to the room of --room, and not to the list of rooms.
};

/// A session, with what must last as long as it does.
struct Outing {
    Situation situation;
    std::unique_ptr<server::BackgroundHost> host; ///< Before the session, which then says goodbye to a live server.
    std::unique_ptr<Session> session;
};

class Launcher {
public:
    /// Both must outlive it.
    Launcher(const Options& options, const Settings& settings) : m_options(&options), m_settings(&settings) {}

    /// It is told when a run cannot be saved, which may be while its session is ending.
    std::function<void(const Error&)> onSaveFailed;

    Outing solo(const wish::PlaySolo& choice) const;

    Outing daily() const;

    Result<Outing> resume(const std::filesystem::path& file) const;

    /// These two store nothing, and touch no file.
    Outing practice(const wish::PlaySolo& choice) const { return solo(roomFor(choice), noStorage()); }
    Outing tutorial() const;

    Outing host(const std::vector<std::shared_ptr<const Map>>& maps) const;
    Outing join(const Visit& visit) const;
    static Outing watch(replay::Replay replay);
    /// The `roster` is that of the ghosts' replay.
    Outing race(replay::GhostRace race, std::span<const protocol::Racer> roster) const;

private:
    static server::RoomSettings roomFor(const wish::PlaySolo& choice);
    Outing solo(const server::RoomSettings& room, OwnStorage storage) const;
    void keepRunsIn(storage::SaveSlot slot, server::RoomSettings& room) const;
    protocol::Hello hello() const { return {.name = m_settings->name, .livery = m_settings->livery}; }

    const Options* m_options;
    const Settings* m_settings;
};

} // namespace mazerace::client
