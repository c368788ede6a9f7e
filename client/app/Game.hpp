// The main loop. Each frame it reads the controls, advances the session if there is one, shows and sounds the result,
// and carries out the player's UiActions.
#pragma once

#include "client/app/EffectiveSettings.hpp"
#include "client/app/Invitations.hpp"
#include "client/app/JsonStateReporter.hpp"
#include "client/app/LinkInbox.hpp"
#include "client/app/MedalTimes.hpp"
#include "client/app/RoomSetup.hpp"
#include "client/app/sessions/SessionLauncher.hpp"
#include "client/app/storage/LocalSaves.hpp"
#include "client/app/storage/MapLibrary.hpp"
#include "client/app/storage/ReplayLibrary.hpp"
#include "client/ui/UserInterface.hpp"

namespace mazerace::client {

class Game {
public:
    /// All must outlive it. With no `audio` it is silent.
    Game(const GameOptions& options, EffectiveSettings& preferences, UserInterface& display, Audio* audio);

    /// In place of any session that there is.
    void begin(ActiveSession active);

    /// Until the player quits, or a signal asks the program to end. Returns the exit status.
    int run();

private:
    void playFrame(float elapsed);
    ClientFrame advance(const Controls& controls);
    void follow(const ClientFrame& frame);
    void warnOfSeed(const ClientFrame& frame);
    std::vector<FoundServer> findServers(const UiState& uiState);
    LoadedReplays findReplays();
    std::string identityToShow();
    void tendMaps();
    void followLinks();
    void sound(const ClientFrame* frame, const std::vector<MenuSound>& sounds, float elapsed);

    void grant(const action::PlaySolo& choice) { begin(m_launcher.solo(choice)); }
    void grant(const action::SeeSavedRuns& /*action*/) { m_savedRuns = describeSaves(m_saves); }
    void grant(const action::Continue& choice);
    void grant(const action::StartDaily& /*action*/) { begin(m_launcher.daily()); }
    void grant(const action::PlayTutorial& /*action*/) { begin(m_launcher.tutorial()); }
    void grant(const action::HostGame& /*action*/);
    void grant(const action::Join& join) { visit({join.server}); }
    void grant(const action::OpenLink& link);
    void grant(const action::AnswerInvite& answer);
    void grant(const action::CopyInvite& /*action*/);
    void grant(const action::MoveToServer& move) { visit({.server = {{move.server}}, .makesPrivateRoom = true}); }
    void grant(const action::Introduce& /*action*/);
    void grant(const action::Restart& /*action*/);
    void grant(const action::Retry& retry);
    void grant(const action::AcceptKey& /*action*/);
    void grant(const action::ChangeReady& readiness) { tell(&Client::setReady, readiness.ready); }
    void grant(const action::Mute& mute) { tell(&Client::setMuted, mute.name, mute.muted); }
    void grant(const action::SeeRecords& records);
    void grant(const protocol::Request& request);
    void grant(const action::SeeReplays& inSight);
    void grant(const action::WatchReplay& choice);
    void grant(const action::RaceGhosts& choice);
    void grant(const action::Pause& pause) { tellReplay(&ReplayPlayer::setPaused, pause.paused); }
    void grant(const action::SetSpeed& pace) { tellReplay(&ReplayPlayer::setSpeed, pace.speed); }
    void grant(const action::Seek& seek) { tellReplay(&ReplayPlayer::seek, seek.tick); }
    void grant(const action::StepTicks& step) { tellReplay(&ReplayPlayer::step, step.ticks); }
    void grant(Order order) { m_menuOrder = order; }
    void grant(const action::Leave& /*action*/) { leave(); }
    void grant(const action::SaveSettings& /*action*/) { save(); }
    void grant(const action::Quit& /*action*/) { m_exitStatus = m_exitStatus.value_or(0); }

    void tell(auto act, const auto&... values) {
        m_active->session->withClient([&](Client& client, Time) { (client.*act)(values...); });
    }
    void tellReplay(auto act, auto value) {
        m_active->session->withPlayer([&](ReplayPlayer& player) { (player.*act)(value); });
    }

    void beginOrExplain(Result<ActiveSession> active);
    void visit(JoinTarget visit);
    void leave();
    void save();

    const GameOptions* m_options;
    EffectiveSettings* m_preferences;
    UserInterface* m_display;
    Audio* m_audio;
    SessionLauncher m_launcher;
    JsonStateReporter m_reporter;
    InputLatch m_hands;
    std::optional<Order> m_menuOrder; ///< It waits until the menu has closed.
    MapLibrary m_maps;
    MedalTimes m_medals;

    std::optional<ActiveSession> m_active;
    std::optional<JoinTarget> m_visit; ///< Where the session is, if it is on somebody else's server.
    Invitations m_invitations;
    LinkInbox m_inbox;
    RoomSetup m_roomSetup;
    bool m_gotIn = false;
    bool m_failureTold = false;
    bool m_seedProblemTold = false;
    bool m_leftReplay = false;
    bool m_choosingSolo = false;
    std::vector<std::filesystem::path> m_saves = ownSaves();
    std::vector<SavedRun> m_savedRuns;
    bool m_hostWanted = false; ///< It waits for the maps.
    std::string m_storageProblemTold;
    std::optional<std::string> m_identity;
    RecordsView m_ownRecords;
    std::optional<ServerFinder> m_finder;
    std::optional<ReplayLibrary> m_library;
    std::optional<int> m_exitStatus;
};

} // namespace mazerace::client
