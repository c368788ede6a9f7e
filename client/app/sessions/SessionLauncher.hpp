// Starts each kind of session: solo, daily, ghost races, the tutorial, hosting, joining and replays. It never fails:
// where a session cannot be started, the one that it gives says why, in the same way as a session that fails later.
#pragma once

#include "client/app/GameOptions.hpp"
#include "client/app/sessions/Session.hpp"
#include "client/app/storage/LocalDatabase.hpp"
#include "client/profile/KnownServers.hpp"
#include "client/profile/Settings.hpp"
#include "client/ui/UiActions.hpp"
#include "server/host/BackgroundHost.hpp"
#include "server/storage/SaveStore.hpp"

namespace mazerace::client {

/// Who the player is to servers, and who servers are to the player.
struct Credentials {
    net::KeyPair identity;
    KnownServers known;
};

Result<Credentials> loadCredentials();

struct JoinTarget {
    Invite server;
    std::string password;
    bool fromFlags = false; ///< With no room named, it goes to any, and not to the list of rooms.
    bool makesPrivateRoom = false;
};

/// A session, with what must last as long as it does.
struct ActiveSession {
    UiState uiState;
    std::unique_ptr<server::BackgroundHost> host; ///< Before the session, which then says goodbye to a live server.
    std::unique_ptr<Session> session;
    std::function<ActiveSession()> restart; ///< Of solo play. Call it once the session has ended.
};

class SessionLauncher {
public:
    /// Both must outlive it.
    SessionLauncher(const GameOptions& options, const Settings& settings)
        : m_options(&options), m_settings(&settings) {}

    /// It is told when a run cannot be saved, which may be while its session is ending.
    std::function<void(const Error&)> onSaveFailed;

    ActiveSession solo(const action::PlaySolo& choice) const;

    ActiveSession daily() const;

    Result<ActiveSession> resume(const std::filesystem::path& file) const;

    /// These two store nothing, and touch no file.
    ActiveSession practice(const action::PlaySolo& choice) const { return solo(roomFor(choice), noStorage()); }
    ActiveSession tutorial() const;

    ActiveSession host(const std::vector<std::shared_ptr<const Map>>& maps) const;
    ActiveSession join(const JoinTarget& visit) const;
    static ActiveSession watch(replay::Replay replay);
    /// The `roster` is that of the ghosts' replay.
    ActiveSession race(replay::GhostRace race, std::span<const protocol::Racer> roster) const;

private:
    static server::RoomSettings roomFor(const action::PlaySolo& choice);
    ActiveSession solo(const server::RoomSettings& room, LocalDatabase storage) const;
    ActiveSession ghostRace(const server::RoomSettings& room) const;
    void keepRunsIn(storage::SaveSlot slot, server::RoomSettings& room) const;
    protocol::Hello hello() const { return {.name = m_settings->name, .livery = m_settings->livery}; }

    const GameOptions* m_options;
    const Settings* m_settings;
};

} // namespace mazerace::client
