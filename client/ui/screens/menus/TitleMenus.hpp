// The screens before any game: the title, and Play solo, Join, Replays, Records and Settings, which open from it.
#pragma once

#include "client/ui/screens/lobby/MapPicker.hpp"
#include "client/ui/screens/menus/JoinPage.hpp"
#include "client/ui/screens/menus/SettingsPage.hpp"
#include "client/ui/screens/replays/ReplaysPage.hpp"
#include "client/ui/screens/results/RecordsPage.hpp"

namespace mazerace::client {

class TitleMenus {
public:
    /// Play solo begins with these options.
    explicit TitleMenus(const MatchOptions& match);

    void show(const Page& page);

    /// A session that began on the Replays page still leads back there.
    void returnToTitle() { m_place = m_place == Place::Replays ? m_place : Place::Title; }

private:
    enum class Place { Title, SavedRuns, Solo, Join, Replays, Records, Settings };

    void showTitle(const Page& page);
    void continueRun(const Page& page);
    void showSavedRuns(const Page& page);
    void showSolo(const Page& page);
    void showSoloOptions(const Page& page, std::string& map, const std::vector<std::string>& maps);

    Place m_place = Place::Title;
    std::string m_titleFocus = "Play solo"; ///< Going back leads to the entry that was chosen.
    bool m_couldContinue = false;
    action::PlaySolo m_solo;
    MapPicker m_maps;
    TextEdit m_seed{maxSeedCharacters};
    RacerRows m_welcome;
    JoinPage m_join;
    ReplaysPage m_replays;
    RecordsPage m_records;
    SettingsPage m_settings;
};

} // namespace mazerace::client
