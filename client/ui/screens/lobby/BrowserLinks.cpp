#include "client/ui/screens/lobby/BrowserLinks.hpp"

#include "common/invite/PageLinks.hpp"

namespace mazerace::client {

std::string linkToWatch(const LobbyView& lobby) {
    const auto link = [&](const std::string& page) { return page + watchLink(lobby.room, lobby.invites.secret); };
    return frontPageUrl(lobby.invites.page).map(link).value_or("");
}

std::string linkToReplay(const ClientFrame& frame) {
    const LobbyView& lobby = frame.lobby;
    if (!frame.receipt || !frame.receipt->stored) {
        return "";
    }
    const std::string link = matchLink(*frame.receipt->stored, lobby.isPrivate ? lobby.room : "", lobby.invites.secret);
    return frontPageUrl(lobby.invites.page).map([&](const std::string& page) { return page + link; }).value_or("");
}

void showWatchLinkButton(const Page& page, Box box) {
    if (button(page.ui, "Copy watch link", box)) {
        page.ui.copy(linkToWatch(page.frame().lobby));
        page.ui.notify(page.frame().lobby.locked ? "The link is copied, but the room is locked."
                                                 : "The link is copied. It shows this room in any browser.");
    }
}

void showReplayLinkButton(const Page& page, Box box) {
    const std::string link = linkToReplay(page.frame());
    if (link.empty()) {
        showWatchLinkButton(page, box);
    } else if (button(page.ui, "Copy replay link", box)) {
        page.ui.copy(link);
        page.ui.notify("The link is copied. It plays this match in any browser.");
    }
}

} // namespace mazerace::client
