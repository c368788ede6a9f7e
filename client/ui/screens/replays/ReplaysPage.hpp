// The player's replays: watch one, race its runners' ghosts, or race the ghost of a personal best.
#pragma once

#include "client/ui/screens/Page.hpp"
#include "client/ui/widgets/LongList.hpp"

namespace mazerace::client {

class ReplaysPage {
public:
    /// True when the player goes back.
    bool show(const Page& page);

private:
    enum class Place { List, Ghosts, Bests };

    bool showFolder(const Page& page);
    void showFiles(const Page& page, Box box);
    void showActions(const Page& page, Box note, Box& buttons);
    void watchChosen(const Page& page) const;
    void showGhosts(const Page& page);
    void showBests(const Page& page);
    const ReplaySummary* chosenSummary(const Page& page) const;
    std::string listLabel() const;

    Place m_place = Place::List;
    std::shared_ptr<const ReplayListing> m_listing; ///< The last that came, which stands while the next is read.
    LongList m_list;
    std::string m_chosen;  ///< A file's name, which holds when others come and go.
    ReplaySummary m_raced; ///< Whose ghosts are on offer.
    ScrollingList m_choices;
};

} // namespace mazerace::client
