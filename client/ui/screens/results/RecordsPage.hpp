// One mode's high scores, leaderboard, bests and recent matches: the server's in a session, or else the player's own.
#pragma once

#include "client/ui/screens/Page.hpp"
#include "client/ui/screens/results/RecordsTables.hpp"

namespace mazerace::client {

class RecordsPage {
public:
    /// It opens on that mode, if it is a listed one.
    explicit RecordsPage(const std::string& mode = {});

    /// True when the player goes back.
    bool show(const Page& page);

private:
    enum class Tab { HighScores, Leaderboard, Bests, Recent };

    std::vector<Tab> tabs() const;
    RecordsTable tableOf(const protocol::Records& records) const;
    void showTabs(Ui& ui, Box row);
    void chooseFeat(Ui& ui, Box row);
    void showTable(const Page& page, Box box, const RecordsTable& table);

    std::string m_mode;
    bool m_asked = false;
    Tab m_tab = Tab::Leaderboard;
    std::size_t m_feat = 0; ///< Which of the mode's tables of high scores.
    ScrollingList m_list;
};

} // namespace mazerace::client
