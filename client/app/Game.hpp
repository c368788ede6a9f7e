// The main loop. Each frame it reads the controls, advances the session if there is one, shows and sounds the result,
// and grants what the player wished for.
#pragma once

#include "client/app/Launcher.hpp"
#include "client/app/MapShelf.hpp"
#include "client/app/MedalTimes.hpp"
#include "client/app/OwnSaves.hpp"
#include "client/app/Preferences.hpp"
#include "client/app/ReplayLibrary.hpp"
#include "client/app/Reporter.hpp"
#include "client/ui/Display.hpp"

namespace mazerace::client {

class Game {
public:
    /// All must outlive it. With no `audio` it is silent.
    Game(const Options& options, Preferences& preferences, Display& display, Audio* audio);

    /// In place of any session that there is.
    void begin(Outing outing);

    /// Until the player quits, or a signal asks the program to end. Returns the exit status.
    int run();

private:
    void playFrame(float elapsed);
    Frame advance(const Controls& controls);
    void follow(const Frame& frame);
    void warnOfSeed(const Frame& frame);
    std::vector<FoundServer> findServers();
    ReplaysView findReplays();
    void tendMaps();
    void sound(const Frame* frame, const std::vector<MenuSound>& sounds, float elapsed);

    void grant(const wish::PlaySolo& choice) { begin(m_launcher.solo(choice)); }
    void grant(const wish::SeeSavedRuns& /*wish*/) { m_savedRuns = describeSaves(m_saves); }
    void grant(const wish::Continue& choice);
    void grant(const wish::PlayDaily& /*wish*/) { begin(m_launcher.daily()); }
    void grant(const wish::PlayTutorial& /*wish*/) { begin(m_launcher.tutorial()); }
    void grant(const wish::Host& /*wish*/);
    void grant(const wish::Join& join) { visit({join.server}); }
    void grant(const wish::Retry& retry);
    void grant(const wish::AcceptKey& /*wish*/);
    void grant(const wish::SetReady& readiness) { tell(&Client::setReady, readiness.ready); }
    void grant(const wish::Mute& mute) { tell(&Client::setMuted, mute.name, mute.muted); }
    void grant(const wish::SeeRecords& records);
    void grant(const protocol::Request& request) { tell(&Client::request, request); }
    void grant(const wish::SeeReplays& inSight);
    void grant(const wish::WatchReplay& choice);
    void grant(const wish::RaceGhosts& choice);
    void grant(const wish::Pause& pause) { tellReplay(&ReplayPlayer::setPaused, pause.paused); }
    void grant(const wish::SetSpeed& pace) { tellReplay(&ReplayPlayer::setSpeed, pace.speed); }
    void grant(const wish::Seek& seek) { tellReplay(&ReplayPlayer::seek, seek.tick); }
    void grant(const wish::Step& step) { tellReplay(&ReplayPlayer::step, step.ticks); }
    void grant(Order order) { m_menuOrder = order; }
    void grant(const wish::Leave& /*wish*/) { leave(); }
    void grant(const wish::SaveSettings& /*wish*/) { save(); }
    void grant(const wish::Quit& /*wish*/) { m_exitStatus = m_exitStatus.value_or(0); }

    void tell(auto act, const auto&... values) {
        m_outing->session->withClient([&](Client& client, Time) { (client.*act)(values...); });
    }
    void tellReplay(auto act, auto value) {
        m_outing->session->withPlayer([&](ReplayPlayer& player) { (player.*act)(value); });
    }

    void beginOrExplain(Result<Outing> outing);
    void visit(Visit visit);
    void leave();
    void save();

    const Options* m_options;
    Preferences* m_preferences;
    Display* m_display;
    Audio* m_audio;
    Launcher m_launcher;
    Reporter m_reporter;
    HandsLatch m_hands;
    std::optional<Order> m_menuOrder; ///< It waits until the menu has closed.
    MapShelf m_maps;
    MedalTimes m_medals;

    std::optional<Outing> m_outing;
    std::optional<Visit> m_visit; ///< Where the session is, if it is on somebody else's server.
    bool m_gotIn = false;
    bool m_failureTold = false;
    bool m_seedProblemTold = false;
    bool m_leftReplay = false;
    bool m_choosingSolo = false;
    std::vector<std::filesystem::path> m_saves = ownSaves();
    std::vector<SavedRun> m_savedRuns;
    bool m_hostWanted = false; ///< It waits for the maps.
    std::string m_storageProblemTold;
    RecordsView m_ownRecords;
    std::optional<ServerFinder> m_finder;
    std::optional<ReplayLibrary> m_library;
    std::optional<int> m_exitStatus;
};

} // namespace mazerace::client
