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
    const Box mute = cutRight(row, 52, 0);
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
        canvas.text("Muted", rightOf(mute), {17, ink::alarm, Align::Right});
    } else if (focused && !player.bot) {
        canvas.text(page.frame().lobby.self().leader ? "More…" : "Mute", rightOf(mute), {17, coinColour, Align::Right});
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
        if (lobby.self().leader) {
            m_chosen = players[*pressed].name;
        } else {
            page.action(action::Mute{players[*pressed].name, !players[*pressed].muted});
        }
    }
    return static_cast<int>(players.size());
}

void PlayerList::showSeats(const Page& page, Box box) {
    drawFreeSeats(page.canvas, box, page.frame().lobby, show(page, box, seatPitch));
}

bool PlayerList::showChoices(const Page& page) {
    if (m_chosen.empty()) {
        return false;
    }
    const LobbyView& lobby = page.frame().lobby;
    const std::vector<LobbyPlayer> players = everyoneListed(page);
    const auto player = std::ranges::find(players, m_chosen, &LobbyPlayer::name);
    if (player == players.end() || !lobby.self().leader) {
        closeChoices();
        return false;
    }
    const bool seated = std::cmp_less(player - players.begin(), lobby.players.size());
    Box body = openPanel(page.ui, {Screen::Player, "Back", player->name, {520, seated ? 390.0F : 336.0F}});
    const auto offer = [&](const char* label, const UiAction& action) {
        if (button(page.ui, label, cutTop(body, buttonHeight, 8))) {
            page.action(action);
            closeChoices();
        }
    };
    offer(player->muted ? "Unmute" : "Mute", action::Mute{player->name, !player->muted});
    if (seated) {
        offer("Make leader", protocol::Request(protocol::PassCrown{player->name}));
    }
    offer("Remove", protocol::Request(protocol::RemovePlayer{player->name}));
    if (backButton(page.ui, "Back", cutBottom(body, buttonHeight))) {
        closeChoices();
    }
    page.canvas.text("A player who is removed cannot come back to this room.", body.centre(),
                     {17, ink::faint, Align::Centre, body.width});
    return true;
}

} // namespace mazerace::client
