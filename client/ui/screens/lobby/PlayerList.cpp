#include "client/ui/screens/lobby/PlayerList.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

constexpr float seatPitch = 32.5F;
constexpr int seatsInSight = 9;

void drawCrown(Canvas& canvas, Float2 centre) {
    const std::array<Float2, 7> corners{{{-9, -7}, {-4, -3}, {0, -10}, {4, -3}, {9, -7}, {7, 4}, {-7, 4}}};
    canvas.polygon(centre + Float2(0, 2), corners, coinColour);
}

const char* roleOf(const Page& page, const LobbyPlayer& player) {
    if (player.bot) {
        return page.uiState.againstGhosts ? "Ghost" : "Bot";
    }
    if (player.reconnecting) {
        return "Reconnecting";
    }
    return player.ready ? "Ready" : "Not ready";
}

void drawPlayer(const Page& page, const LobbyPlayer& player, Box row, bool focused, bool watching) {
    Canvas& canvas = page.canvas;
    if (const Float2 sign = cutLeft(row, 38, 0).centre(); watching) {
        drawEye(canvas, sign, ink::faint);
    } else {
        canvas.marker(player.livery, sign, 8);
    }
    const Box state = cutRight(row, 116, 0);
    const Box mute = cutRight(row, 58, 0);
    if (page.frame().lobby.matchesPlayed > 0 && !watching) {
        canvas.text(fmt::format("{} pt", player.evening.points), rightOf(cutRight(row, 52, 0)),
                    {17, coinColour, Align::Right});
    }
    const float nameWidth = std::min(canvas.widthOf(player.name, 20), row.width - 30);
    canvas.name(player.name, leftOf(row), {20, player.self ? ink::bright : ink::plain, Align::Left, nameWidth + 1});
    if (player.leader) {
        drawCrown(canvas, leftOf(row, nameWidth + 18));
    }
    if (player.self) {
        canvas.text("You", rightOf(mute), {17, liveryColour(player.livery), Align::Right});
    } else if (player.muted) {
        canvas.text("Hidden", rightOf(mute), {17, ink::alarm, Align::Right});
    } else if (focused && !player.bot) {
        canvas.text("More…", rightOf(mute), {17, coinColour, Align::Right});
    }
    canvas.text(watching ? "Watching" : roleOf(page, player), rightOf(state, 12),
                {17, player.ready && !player.bot && !player.reconnecting ? exitColour : ink::faint, Align::Right});
}

void drawFreeSeats(Canvas& canvas, Box box, const LobbyView& lobby, int rowsUsed) {
    const int vacant = lobby.seats - static_cast<int>(lobby.players.size() + lobby.away.size());
    for (int seat = rowsUsed; seat < std::min(rowsUsed + vacant, seatsInSight); ++seat) {
        const Box row{box.left, box.top + seatPitch * real(seat), box.width, seatPitch - 3};
        canvas.rectangle(shrunk(row, 1, 1), faded(ink::brass, 0.04F));
        canvas.disc(leftOf(row, 19), 5, faded(ink::faint, 0.2F));
        canvas.text("Free seat", leftOf(row, 38), {18, faded(ink::faint, 0.45F)});
    }
}

std::vector<LobbyPlayer> everyoneListed(const Page& page) {
    const LobbyView& lobby = page.frame().lobby;
    std::vector<LobbyPlayer> players = lobby.players;
    players.insert(players.end(), lobby.away.begin(), lobby.away.end());
    for (LobbyPlayer spectator : lobby.audience) {
        spectator.self = lobby.spectating && spectator.name == page.settings.name;
        players.push_back(std::move(spectator));
    }
    return players;
}

struct PlayerChoice {
    const char* label;
    const char* help;
    std::function<void()> make;
};

std::vector<PlayerChoice> choicesAbout(const Page& page, const LobbyPlayer& player, bool seated,
                                       CommunityPages& community) {
    const LobbyView& lobby = page.frame().lobby;
    const std::string& name = player.name;
    const bool leader = lobby.self().leader;
    const bool open = onPublicServer(page);
    std::vector<PlayerChoice> choices;
    const auto offer = [&](bool fitting, const char* label, const char* help, std::function<void()> make) {
        if (fitting) {
            choices.push_back({label, help, std::move(make)});
        }
    };
    offer(true, player.muted ? "Show their chat" : "Hide their chat",
          "This changes only what you see, and they are not told.",
          [&] { page.action(action::Mute{name, !player.muted}); });
    offer(leader && seated, "Make leader", "They choose the options from now on.",
          [&] { page.request(protocol::PassCrown{name}); });
    offer(leader, "Remove", "A player who is removed cannot come back to this room.",
          [&] { page.request(protocol::RemovePlayer{name}); });
    offer(open && !lobby.isPrivate && !lobby.spectating && !page.frame().inCupRoom(), "Vote to remove",
          "The room sees your vote. If most agree, and at least two, they are kept out for 30 minutes.",
          [&] { page.request(protocol::VoteToRemove{name}); });
    offer(open, "Report", "Tells the server’s moderators about them.", [&] { community.open(ReportPage(name)); });
    offer(open && lobby.moderator, "Moderate", "Look them up, mute them for everyone, kick them or ban them.",
          [&] { community.open(ModerationPage(name)); });
    return choices;
}

} // namespace

void showLockButton(const Page& page, Box box) {
    const bool locked = page.frame().lobby.locked;
    if (button(page.ui, "Lock", box, locked ? "Unlock" : "Lock")) {
        page.request(protocol::LockRoom{!locked});
    }
}

int PlayerList::show(const Page& page, Box box, float pitch) {
    const LobbyView& lobby = page.frame().lobby;
    const std::vector<LobbyPlayer> players = everyoneListed(page);
    std::vector<std::string> labels;
    labels.reserve(players.size());
    for (const LobbyPlayer& player : players) {
        labels.push_back((player.bot ? "Bot " : "Player ") + player.name);
    }
    const auto pressed = m_list.show(page.ui, box, pitch, labels, [&](std::size_t index, Box row) {
        drawPlayer(page, players[index], row, page.ui.focused() == labels[index],
                   index >= lobby.players.size() + lobby.away.size());
    });
    if (pressed && !players[*pressed].self && !players[*pressed].bot) {
        m_chosen = players[*pressed].name;
    }
    return static_cast<int>(players.size());
}

void PlayerList::showSeats(const Page& page, Box box) {
    drawFreeSeats(page.canvas, box, page.frame().lobby, show(page, box, seatPitch));
}

bool PlayerList::showChoices(const Page& page, CommunityPages& community) {
    if (m_chosen.empty()) {
        return false;
    }
    const std::vector<LobbyPlayer> players = everyoneListed(page);
    const auto player = std::ranges::find(players, m_chosen, &LobbyPlayer::name);
    if (player == players.end()) {
        closeChoices();
        return false;
    }
    const bool seated = std::cmp_less(player - players.begin(), page.frame().lobby.players.size());
    const std::vector<PlayerChoice> choices = choicesAbout(page, *player, seated, community);
    Box body = openPanel(page.ui, {Screen::Player, "Back", player->name, {520, 232 + 54 * real(choices.size())}});
    const char* help = "";
    for (const PlayerChoice& offered : choices) {
        if (button(page.ui, offered.label, cutTop(body, buttonHeight, 8))) {
            offered.make();
            closeChoices();
        }
        help = page.ui.focused() == offered.label ? offered.help : help;
    }
    if (backButton(page.ui, "Back", cutBottom(body, buttonHeight))) {
        closeChoices();
    }
    drawParagraph(page.canvas, body, help, 17, coinColour);
    return true;
}

} // namespace mazerace::client
