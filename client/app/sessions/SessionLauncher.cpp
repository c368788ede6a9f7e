#include "client/app/sessions/SessionLauncher.hpp"

#include "client/app/sessions/RemoteSession.hpp"
#include "client/app/sessions/ReplaySession.hpp"
#include "client/app/sessions/SoloSession.hpp"
#include "client/core/ClientMode.hpp"
#include "client/profile/Identity.hpp"
#include "client/ui/screens/replays/GhostLook.hpp"
#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "common/io/sockets/NetworkInterfaces.hpp"

namespace mazerace::client {
namespace {

constexpr Duration podiumTime = 8s; ///< How long --ready lets the results stand.

class FailedSession final : public Session {
public:
    explicit FailedSession(Error error) : m_error(std::move(error)) {}

    ClientFrame advance(const InputSource& /*inputSource*/, bool /*paused*/) override {
        return {.status = ConnectionStatus::Failed, .problem = m_error.message};
    }
    void withClient(const std::function<void(Client&, Time)>& /*act*/) override {}

private:
    Error m_error;
};

ActiveSession failed(SessionKind sessionKind, const Error& error) {
    return {.uiState = {.sessionKind = sessionKind}, .session = std::make_unique<FailedSession>(error)};
}

} // namespace

Result<Credentials> loadCredentials() {
    return io::dataHome().and_then([](const std::filesystem::path& folder) {
        return loadIdentity(folder).and_then([&](const net::KeyPair& identity) {
            return KnownServers::load(folder).map(
                [&](KnownServers known) { return Credentials{identity, std::move(known)}; });
        });
    });
}

server::RoomSettings SessionLauncher::roomFor(const action::PlaySolo& choice) {
    server::RoomSettings room{.match = choice.match, .bots = choice.bots};
    for (const bots::SkillName& known : bots::skillNames) {
        room.botSkill = known.name == choice.skill ? known.skill : room.botSkill;
    }
    return room;
}

void SessionLauncher::keepRunsIn(storage::SaveSlot slot, server::RoomSettings& room) const {
    room.keepRun = [slot = std::make_shared<storage::SaveSlot>(std::move(slot)),
                    tell = onSaveFailed](const replay::RunUpdate& news) {
        if (const Result<> kept = slot->keep(news); !kept && tell) {
            tell(kept.error());
        }
    };
}

ActiveSession SessionLauncher::solo(const action::PlaySolo& choice) const {
    server::RoomSettings room = roomFor(choice);
    if (const Result<std::filesystem::path> folder = io::dataHome()) {
        keepRunsIn(storage::SaveSlot(*folder), room);
    }
    ActiveSession active = solo(room, openOwnStorage());
    active.restart = [this, choice, keepRun = room.keepRun] {
        if (keepRun) { // Or a few restarts would push older runs off the list.
            keepRun({replay::RunUpdate::Kind::Lost});
        }
        return solo(choice);
    };
    return active;
}

ActiveSession SessionLauncher::daily() const {
    return solo(server::forDaily({.unixTime = io::unixTime}), openOwnStorage());
}

Result<ActiveSession> SessionLauncher::resume(const std::filesystem::path& file) const {
    return storage::readSave(file).map([&](replay::Save save) {
        const auto skill = std::ranges::max(save.seats, {}, &replay::Save::Seat::skill).skill;
        action::PlaySolo choice{save.world.options, static_cast<int>(save.seats.size()) - 1, skill};
        choice.match.seed.clear(); // For the matches after it.
        server::RoomSettings room = roomFor(choice);
        storage::SaveSlot slot(io::dataHome().value());
        slot.adopt(file, save);
        keepRunsIn(std::move(slot), room);
        room.resumedRun = std::make_shared<const replay::Save>(std::move(save));
        ActiveSession active = solo(room, openOwnStorage());
        active.uiState.resumed = true;
        active.restart = [this, choice] { return solo(choice); };
        return active;
    });
}

ActiveSession SessionLauncher::race(replay::GhostRace race, std::span<const protocol::Racer> roster) const {
    server::RoomSettings room{.match = race.options, .bots = 0};
    for (replay::Ghost& ghost : race.ghosts) {
        ghost.who = ghostLook(ghost.who, roster, *m_settings);
        room.ghosts.push_back(std::make_shared<const replay::Ghost>(std::move(ghost)));
    }
    return ghostRace(room);
}

ActiveSession SessionLauncher::ghostRace(const server::RoomSettings& room) const {
    ActiveSession active = solo(room, openOwnStorage());
    active.restart = [this, room] { return ghostRace(room); };
    return active;
}

ActiveSession SessionLauncher::solo(const server::RoomSettings& room, LocalDatabase storage) const {
    const server::ServerConfig config{.room = room};
    protocol::Hello greeting = hello();
    greeting.ready = !room.daily(); // Its medals are shown first.
    return {.uiState = {.notSavedBecause = storage.problem, .againstGhosts = !room.ghosts.empty()},
            .session = std::make_unique<SoloSession>(config, greeting, m_options->faults, storage.identity,
                                                     std::move(storage.database))};
}

ActiveSession SessionLauncher::tutorial() const {
    const auto unlisted =
        std::ranges::find_if(entries<ClientMode>(), [](const auto& mode) { return !traitsOf(mode.name).listed; });
    ActiveSession active = practice({.match = {.mode = std::string(unlisted->name), .floors = 1}, .bots = 1});
    active.uiState.sessionKind = SessionKind::Tutorial;
    active.restart = [this] { return tutorial(); };
    return active;
}

ActiveSession SessionLauncher::host(const std::vector<std::shared_ptr<const Map>>& maps) const {
    const LocalDatabase storage = openOwnStorage();
    const auto folder = storage.database ? std::optional(*io::dataHome()) : std::nullopt;
    server::RoomSettings room{.match = m_options->match, .owner = net::fingerprint(storage.identity.publicKey)};
    room.maps = maps;
    server::PublicAccess access{.openRouter = m_settings->openRouter && !m_options->noLan};
    if (!m_settings->publicAddress.empty()) {
        const Result<io::HostPort> address = io::parseHostPort(m_settings->publicAddress, 0);
        if (!address) {
            return failed(SessionKind::Hosting, {"check Public address in Settings: " + address.error().message});
        }
        access.address = *address;
    }
    const server::HostedGame game{m_settings->name, access.openRouter ? io::localNetworkTest() : nullptr};
    auto host = server::BackgroundHost::start(
        {.name = m_settings->name + "’s game", .maxRooms = 1, .room = room, .hosted = game}, folder, access);
    if (!host) {
        return failed(SessionKind::Hosting, host.error());
    }
    RemoteOptions remote{{{{"127.0.0.1", (*host)->port()}}}, storage.identity, hello()};
    return {.uiState = {.sessionKind = SessionKind::Hosting, .notSavedBecause = storage.problem},
            .host = std::move(*host),
            .session = std::make_unique<RemoteSession>(std::move(remote))};
}

ActiveSession SessionLauncher::join(const JoinTarget& visit) const {
    Result<Credentials> credentials = loadCredentials();
    if (!credentials) {
        return failed(SessionKind::Remote, credentials.error());
    }
    RemoteOptions remote{.server = visit.server,
                         .identity = credentials->identity,
                         .hello = hello(),
                         .faults = m_options->faults,
                         .known = std::move(credentials->known)};
    remote.hello.password = visit.password;
    if (m_options->server == visit.server) {
        remote.hello.casterToken = m_options->casterToken; // No other server is told it.
    }
    if (visit.fromFlags) {
        remote.hello.spectate = m_options->spectate;
        remote.hello.room = m_options->room;
        remote.hello.ready = m_options->ready;
        remote.readyAgainAfter = m_options->ready ? std::optional(podiumTime) : std::nullopt;
    }
    greetAsInvited(remote.hello, visit.server);
    remote.hello.browse = (visit.fromFlags && m_options->daily) || (remote.hello.room.empty() && !visit.fromFlags);
    return {.uiState = {.sessionKind = SessionKind::Remote, .passwordGiven = !visit.password.empty()},
            .session = std::make_unique<RemoteSession>(std::move(remote))};
}

ActiveSession SessionLauncher::watch(replay::Replay replay) {
    return {.uiState = {.sessionKind = SessionKind::Replay},
            .session = std::make_unique<ReplaySession>(std::make_shared<const replay::Replay>(std::move(replay)))};
}

} // namespace mazerace::client
