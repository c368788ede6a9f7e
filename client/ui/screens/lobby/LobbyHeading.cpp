#include "client/ui/screens/lobby/LobbyHeading.hpp"

#include "client/ui/screens/community/CupWording.hpp"
#include "client/ui/screens/lobby/BrowserLinks.hpp"
#include "client/ui/screens/lobby/ReachWording.hpp"
#include "common/io/sockets/NetworkText.hpp"

namespace mazerace::client {
namespace {

constexpr float watchLinkWidth = 170;

void drawRoomName(const Page& page, Box box) {
    const LobbyView& lobby = page.frame().lobby;
    std::string name = lobby.isPrivate ? "Private room" : lobby.room;
    std::string place = lobby.server;
    if (page.uiState.sessionKind == SessionKind::Hosting) {
        // For a neighbour to type.
        const auto local = std::ranges::find_if(lobby.invites.addresses, [](const std::string& address) {
            const auto ip = io::parseIp(address);
            return ip && !isPublic(*ip);
        });
        name = "Your game";
        place = local != lobby.invites.addresses.end() ? *local : place;
    }
    page.canvas.name(name, leftOf(box) - Float2(0, 13), {28, ink::bright, Align::Left, box.width});
    page.canvas.text(place, leftOf(box) + Float2(0, 17), {17, ink::faint, Align::Left, box.width});
}

void drawReach(Canvas& canvas, Box box, const ReachWording& reach) {
    constexpr float pitch = 19;
    std::vector<std::string> lines = canvas.wrap(reach.detail, 16, box.width);
    lines.resize(std::min<std::size_t>(lines.size(), 3));
    Float2 at = leftOf(box) - Float2(0, pitch * real(lines.size()) / 2 + 2);
    canvas.text(reach.headline, at, {21, reach.open ? exitColour : coinColour, Align::Left, box.width});
    at.y += 5;
    for (const std::string& line : lines) {
        at.y += pitch;
        canvas.text(line, at, {16, ink::plain, Align::Left, box.width + 8});
    }
}

/// The most recent one that friends anywhere can reach, or null. Servers are listed only while they cannot reach this.
const FoundServer* serverToUse(const Page& page) {
    const auto found = std::ranges::find_if(page.uiState.servers, [](const FoundServer& server) {
        return server.state == FoundServer::State::Answered && server.takesGuests;
    });
    return found != page.uiState.servers.end() ? &*found : nullptr;
}

void showInviteButtons(const Page& page, Box box, const FoundServer* server, bool watchLink) {
    const LobbyView& lobby = page.frame().lobby;
    const bool two = lobby.isPrivate || server != nullptr || watchLink;
    if (button(page.ui, "Copy invite", two ? cutTop(box, box.height / 2 - 3) : shrunk(box, 0, 17))) {
        page.action(action::CopyInvite{});
    }
    if (watchLink) {
        showWatchLinkButton(page, lobby.isPrivate ? cutRight(box, watchLinkWidth, 6) : box);
    }
    if (lobby.isPrivate && button(page.ui, "Copy code", box)) {
        page.ui.copy(lobby.room);
    }
    if (server != nullptr && button(page.ui, "Use a server", box)) {
        page.action(action::MoveToServer{server->address});
    }
}

/// There is room for two. A moderator's page is in the menu.
void showServerButtons(const Page& page, Box& heading, CommunityPages& community) {
    std::vector<std::string> labels = CommunityPages::entrances(page);
    std::erase(labels, "Moderate");
    Box column = labels.empty() ? Box{} : shrunk(cutRight(heading, 84, 8), 0, labels.size() == 1 ? 17 : 0);
    for (const std::string& label : labels) {
        community.showEntrance(page, label,
                               cutTop(column, labels.size() == 1 ? column.height : heading.height / 2 - 3));
    }
}

} // namespace

void showLobbyHeading(const Page& page, Box box, CommunityPages& community) {
    page.canvas.panel(box, ink::brass, 0.94F);
    box = shrunk(box, 18, 12);
    showServerButtons(page, box, community);
    const bool watchable = !linkToWatch(page.frame().lobby).empty();
    if (watchable && (page.frame().inCupRoom() || page.uiState.invite.empty())) {
        showWatchLinkButton(page, shrunk(cutRight(box, watchLinkWidth, 8), 0, 21));
    }
    if (page.frame().inCupRoom()) {
        drawRoomName(page, cutLeft(box, 270, 14));
        drawReach(page.canvas, box, {page.frame().cup->name, cupRulesText(*page.frame().cup)});
        return;
    }
    if (page.uiState.invite.empty()) {
        drawRoomName(page, box);
        return;
    }
    drawRoomName(page, cutLeft(box, 180, 14));
    const FoundServer* server = serverToUse(page);
    const float withWatchLink = watchLinkWidth + (page.frame().lobby.isPrivate ? 120.0F : 0.0F);
    showInviteButtons(page, cutRight(box, watchable ? withWatchLink : 160), server, watchable);
    ReachWording reach = reachOf(page.frame());
    if (server != nullptr && page.ui.focused() == "Use a server") {
        reach = {"Make a private room on a server instead",
                 fmt::format("You played at {} lately. This ends your own game, makes a room there, and copies its "
                             "invite.",
                             io::toString(server->address)),
                 true};
    }
    drawReach(page.canvas, box, reach);
}

} // namespace mazerace::client
