#include "client/app/Game.hpp"

#include "client/app/storage/LocalReplays.hpp"
#include "client/profile/Identity.hpp"
#include "client/ui/screens/results/SeedWording.hpp"
#include "common/cli/CommandLine.hpp"
#include "common/io/process/Daemon.hpp"
#include "common/io/process/Display.hpp"
#include "common/io/process/System.hpp"

#include <csignal>

namespace mazerace::client {
namespace {

volatile std::sig_atomic_t askedToEnd = 0;

/// The loop then ends as if the player had quit, and says goodbye to the server. A second signal kills, but not
/// a second SIGHUP: a closing terminal and its shell each send one.
void noteSignal(int number) {
    askedToEnd = 1;
    std::signal(number, number == SIGINT || number == SIGTERM ? SIG_DFL : SIG_IGN);
}

} // namespace

Game::Game(const GameOptions& options, EffectiveSettings& preferences, UserInterface& display, Audio* audio)
    : m_options(&options),
      m_preferences(&preferences),
      m_display(&display),
      m_audio(audio),
      m_launcher(options, preferences.settings()),
      m_maps(options.match.map, assetsFolder(options) / "maps") {
    m_launcher.onSaveFailed = [this](const Error& error) {
        const std::string warning = "the run was not saved: " + error.message;
        cli::complain(program, warning, cli::exitFailure);
        m_display->notify(warning);
    };
    if (options.linkAlone) {
        grant(action::OpenLink{options.link});
    } else if (options.server && !options.link.empty()) {
        m_invitations.receive({*options.server, options.password, true});
    } else if (options.server) {
        visit({*options.server, options.password, true});
    } else if (options.daily) {
        grant(action::StartDaily{});
    } else if (options.play) {
        grant(action::PlaySolo{.match = options.match});
    }
}

int Game::run() {
    for (const int number : io::stopSignals()) {
        std::signal(number, noteSignal);
    }
    io::onDisplayLost([this] {
        m_active.reset();
        save();
        return cli::complain(program, "the display has gone", cli::exitFailure);
    });
    for (Time last = io::now(); !m_exitStatus && askedToEnd == 0; m_display->wait()) {
        const Time now = io::now();
        playFrame(static_cast<float>(toSeconds(now - std::exchange(last, now))));
    }
    leave();
    save();
    io::onDisplayLost({});
    return m_exitStatus.value_or(cli::exitSuccess);
}

void Game::playFrame(float elapsed) {
    const Controls controls = m_display->poll(elapsed);
    tendMaps();
    followLinks();
    std::optional<ClientFrame> frame;
    UiState uiState{.ownRecords = m_ownRecords, .leftReplay = std::exchange(m_leftReplay, false)};
    std::vector<UiAction> actions;
    if (m_active) {
        frame = advance(controls);
        follow(*frame);
        warnOfSeed(*frame);
        uiState = m_active->uiState;
        uiState.frame = &*frame;
        uiState.mayRestart = m_active->restart != nullptr;
        uiState.invite = m_invitations.ownLink();
        actions = uiState.offline() ? actions : m_roomSetup.follow(*frame, m_preferences->settings());
        uiState.medals = frame->daily ? m_medals.of(frame->daily->date) : std::nullopt;
    }
    uiState.firstLaunch = m_preferences->firstLaunch();
    uiState.identity = identityToShow();
    uiState.invitedTo = m_invitations.waitingFor();
    uiState.servers = findServers(uiState);
    uiState.replays = findReplays();
    uiState.maps = m_maps.view();
    uiState.saveCount = m_saves.size();
    uiState.savedRuns = m_savedRuns;

    const Reaction reaction = m_display->draw(uiState);
    sound(uiState.frame, reaction.sounds, elapsed);
    if (m_options->json) {
        m_reporter.report(m_display->activity(), uiState);
    }
    actions.insert(actions.end(), reaction.actions.begin(), reaction.actions.end());
    for (const UiAction& action : actions) {
        std::visit([this](const auto& wanted) { grant(wanted); }, action);
    }
}

void Game::followLinks() {
    if (const std::optional<std::string> link = m_inbox.take()) {
        m_display->raise();
        grant(action::OpenLink{*link});
    }
    // Otherwise the player is asked first: whether to leave, or for a name that is not their login.
    if (m_active ? !m_invitations.inRoom() : !m_preferences->firstLaunch()) {
        grant(action::AnswerInvite{true});
    }
}

ClientFrame Game::advance(const Controls& controls) {
    if (controls.hands) {
        HandsWanted wanted = *controls.hands;
        if (const std::optional<Order> order = std::exchange(m_menuOrder, {})) {
            wanted.orders.push_back(*order);
        }
        m_hands.take(wanted);
    } else {
        m_hands.letGo();
    }
    const InputSource inputSource = [&](const View& /*view*/, const std::shared_ptr<const KnownMaze>& /*maze*/) {
        return Input{controls.steering.x, controls.steering.y, m_hands.next()};
    };
    ClientFrame frame = m_active->session->advance(inputSource, controls.paused);
    m_display->prepare(frame);
    return frame;
}

/// Notes the session's milestones.
void Game::follow(const ClientFrame& frame) {
    Settings& settings = m_preferences->settings();
    const bool in = frame.status == ConnectionStatus::Browsing || frame.status == ConnectionStatus::Lobby ||
                    frame.status == ConnectionStatus::Playing || frame.status == ConnectionStatus::Watching;
    if (in && !std::exchange(m_gotIn, true) && m_visit) {
        if (!frame.lobby.hosted || m_visit->server.fingerprint.empty()) { // Only its next link leads there again.
            settings.noteServer(io::parseHostPort(frame.address).value());
        }
        save();
        if (m_options->daily && m_visit->fromFlags && frame.status == ConnectionStatus::Browsing) {
            grant(protocol::Request{protocol::PlayDaily{}});
        }
    }
    m_invitations.follow(frame, m_active->uiState.offline(), m_visit ? &m_visit->server : nullptr);
    const bool learnt = m_active->uiState.sessionKind == SessionKind::Tutorial && frame.scene && frame.scene->finished;
    if (learnt && !std::exchange(settings.tutorialDone, true)) {
        save();
    }
    if (frame.status == ConnectionStatus::Failed && !std::exchange(m_failureTold, true)) {
        // Whoever gave --connect may be a script, which will never press a key.
        if (m_visit && m_visit->fromFlags && m_options->link.empty() && !m_gotIn) {
            m_exitStatus = cli::complain(program, frame.problem, cli::exitFailure);
        } else if (frame.refusal != protocol::Refusal::Reason::WrongPassword) {
            cli::complain(program, frame.problem, cli::exitFailure);
        }
    }
}

void Game::warnOfSeed(const ClientFrame& frame) {
    const auto problem = frame.matchResults ? seedProblem(frame.matchResults->seedCheck) : std::nullopt;
    if (!std::exchange(m_seedProblemTold, problem.has_value()) && problem) {
        cli::complain(program, *problem, cli::exitFailure);
        if (const Screen screen = m_display->activity().screen;
            screen == Screen::Lobby || screen == Screen::Records || screen == Screen::Pause) {
            m_display->notify(*problem); // The podium, which would say so, is not showing.
        }
    }
}

/// Reading it may make its file, so that waits for a screen that has a use for it.
std::string Game::identityToShow() {
    const Screen screen = m_display->activity().screen;
    if (!m_identity && (screen == Screen::Settings || screen == Screen::Failed)) {
        const Result<net::KeyPair> keys = io::dataHome().and_then(loadIdentity);
        m_identity = keys ? net::fingerprint(keys->publicKey) : "";
    }
    return m_identity.value_or("");
}

/// The folders are read again for each visit to Play solo and each game that is hosted.
void Game::tendMaps() {
    const Screen screen = m_display->activity().screen;
    const bool choosing = !m_active && (screen == Screen::Solo || screen == Screen::Maps);
    if (!std::exchange(m_choosingSolo, choosing) && choosing) {
        m_maps.refresh();
    }

    const std::vector<std::string> warnings = m_maps.collect();
    for (const std::string& warning : warnings) {
        cli::complain(program, warning, cli::exitBadInput);
    }
    if (!warnings.empty()) {
        m_display->notify(summaryOf(warnings));
    }

    m_hostWanted = m_hostWanted && !m_active && screen == Screen::Title;
    if (m_hostWanted && !m_maps.reading()) {
        begin(m_launcher.host(m_maps.view().maps));
        if (m_options->match == MatchOptions{}) { // Flags come before what is remembered.
            m_roomSetup.expectRoom();
        }
    }
}

/// The library watches the folder for as long as it exists, and its bests are those of when it began.
LoadedReplays Game::findReplays() {
    if (m_active || m_display->activity().screen == Screen::Title) {
        m_library.reset();
    }
    return m_library ? m_library->view() : LoadedReplays{};
}

/// The finder broadcasts for as long as it exists, so it exists only while its list is showing.
std::vector<FoundServer> Game::findServers(const UiState& uiState) {
    using Reach = protocol::InviteInfo::Reach;
    const Screen screen = m_display->activity().screen;
    const bool needsServer = uiState.sessionKind == SessionKind::Hosting && screen == Screen::Lobby &&
                             uiState.frame->lobby.invites.reach != Reach::Anyone &&
                             uiState.frame->lobby.invites.reach != Reach::AskingRouter;
    if (m_active ? !needsServer : screen != Screen::Join) {
        m_finder.reset();
        return {};
    }
    if (!m_finder) {
        std::vector<io::HostPort> recent;
        for (const std::string& text : m_preferences->settings().recentServers) {
            if (const Result<io::HostPort> server = io::parseHostPort(text)) {
                recent.push_back(*server);
            }
        }
        m_finder.emplace(std::move(recent), !m_options->noLan && !m_active);
    }
    m_finder->update();
    return m_finder->servers();
}

void Game::sound(const ClientFrame* frame, const std::vector<MenuSound>& sounds, float elapsed) {
    if (m_audio == nullptr) {
        return;
    }
    const Settings& settings = m_preferences->settings();
    m_audio->setVolumes({settings.masterVolume, settings.musicVolume, settings.effectsVolume});
    m_audio->update(frame, elapsed);
    for (const MenuSound sound : sounds) {
        m_audio->play(sound);
    }
    if (const std::optional<Error> fault = m_audio->takeFault()) {
        cli::complain(program, fault->message, cli::exitFailure);
        m_display->notify(fault->message);
    }
}

void Game::grant(const action::Continue& choice) {
    Result<ActiveSession> active = m_launcher.resume(m_saves.at(choice.run));
    if (!active) {
        cli::complain(program, active.error().message, cli::exitBadInput);
    }
    beginOrExplain(std::move(active));
}

void Game::grant(const action::HostGame& /*action*/) {
    m_maps.refresh();
    m_hostWanted = true;
}

void Game::grant(const action::Retry& retry) {
    // From here on there is a player at the keys, who can be asked things.
    visit({m_visit->server, retry.password.value_or(m_visit->password), false, m_visit->makesPrivateRoom && !m_gotIn});
}

void Game::grant(const action::OpenLink& link) {
    if (const Result<> received = m_invitations.receive(link.text); !received) {
        cli::complain(program, received.error().message, cli::exitBadInput);
        m_display->notify(received.error().message);
    }
}

void Game::grant(const action::AnswerInvite& answer) {
    if (std::optional<JoinTarget> target = m_invitations.takeWaiting(); target && answer.join) {
        visit(std::move(*target));
    }
}

void Game::grant(const action::CopyInvite& /*action*/) {
    UserInterface::copy(m_invitations.ownLink());
    m_display->notify(m_invitations.roomLocked() ? "The invite is copied, but the room is locked."
                                                 : "The invite is copied. Paste it to a friend.");
}

void Game::grant(const action::Introduce& /*action*/) {
    m_preferences->endFirstLaunch();
    save();
}

void Game::grant(const action::Restart& /*action*/) {
    const std::function<ActiveSession()> restart = m_active->restart;
    leave();
    begin(restart());
}

void Game::grant(const protocol::Request& request) {
    if (std::holds_alternative<protocol::CreateRoom>(request)) {
        m_roomSetup.expectRoom();
    }
    tell(&Client::request, request);
}

void Game::grant(const action::AcceptKey& /*action*/) {
    m_active->session->withClient([](Client& client, Time now) { client.acceptKey(now); });
}

void Game::grant(const action::SeeRecords& records) {
    if (m_active) {
        m_active->session->withClient([&](Client& client, Time now) { client.askRecords(records.mode, now); });
    } else {
        m_ownRecords = readOwnRecords(records.mode);
    }
}

void Game::grant(const action::SeeReplays& inSight) {
    if (!m_library) {
        m_library.emplace();
    }
    m_library->want(inSight.names);
}

void Game::grant(const action::WatchReplay& choice) {
    beginOrExplain(readOwnReplay(choice.replay).map(SessionLauncher::watch));
}

void Game::grant(const action::RaceGhosts& choice) {
    beginOrExplain(readOwnReplay(choice.replay).and_then([&](const replay::Replay& replay) {
        return replay::ghostRaceOf(replay, choice.only).map([&](replay::GhostRace race) {
            return m_launcher.race(std::move(race), replay.roster().racers);
        });
    }));
}

void Game::begin(ActiveSession active) {
    leave();
    const std::string& problem = m_active.emplace(std::move(active)).uiState.notSavedBecause;
    if (!problem.empty() && std::exchange(m_storageProblemTold, problem) != problem) {
        const std::string warning = "results will not be saved: " + problem;
        cli::complain(program, warning, cli::exitFailure);
        m_display->notify(warning);
    }
}

void Game::beginOrExplain(Result<ActiveSession> active) {
    if (active) {
        begin(std::move(*active));
    } else {
        m_display->notify(active.error().message);
    }
}

void Game::visit(JoinTarget visit) {
    begin(m_launcher.join(visit));
    if (visit.makesPrivateRoom) {
        m_roomSetup.makePrivateRoom();
    }
    m_visit = std::move(visit);
}

void Game::leave() {
    m_leftReplay = m_active && m_active->uiState.sessionKind == SessionKind::Replay;
    m_active.reset();
    m_saves = ownSaves();
    m_savedRuns.clear();
    m_visit.reset();
    m_invitations.leaveRoom();
    m_roomSetup = {};
    m_finder.reset();
    m_gotIn = false;
    m_menuOrder.reset();
    m_failureTold = false;
    m_display->changeSession();
}

void Game::save() {
    if (const Result<> saved = m_preferences->save(); !saved) {
        cli::complain(program, saved.error().message, cli::exitFailure);
        m_display->notify(saved.error().message);
    }
}

} // namespace mazerace::client
