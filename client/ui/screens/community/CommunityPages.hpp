// The pages about a server as a whole. The room list, the lobby and the pause menu all open them, and the one that is
// open takes the place of whichever did.
#pragma once

#include "client/ui/screens/community/CupPage.hpp"
#include "client/ui/screens/community/ModerationPage.hpp"
#include "client/ui/screens/community/NewsPage.hpp"
#include "client/ui/screens/community/ReportPage.hpp"

namespace mazerace::client {

/// Not in solo play, nor in a player's own game.
inline bool onPublicServer(const Page& page) {
    return page.uiState.sessionKind == SessionKind::Remote && !page.frame().lobby.hosted;
}

class CommunityPages {
public:
    using AnyPage = std::variant<CupPage, NewsPage, ModerationPage, ReportPage>;

    /// The labels of the buttons that apply: Cup, News and Moderate, in that order.
    static std::vector<std::string> entrances(const Page& page);
    /// One of those.
    void showEntrance(const Page& page, const std::string& label, Box box);
    /// All of them, side by side.
    void showEntrances(const Page& page, Box row);

    void open(AnyPage page) { m_page = std::move(page); }
    void close() { m_page.reset(); }
    bool isOpen() const { return m_page.has_value(); }
    bool showsCup() const { return m_page && std::holds_alternative<CupPage>(*m_page); }

    /// One must be open.
    void show(const Page& page);

private:
    std::optional<AnyPage> m_page;
};

} // namespace mazerace::client
