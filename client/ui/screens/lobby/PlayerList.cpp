#include "client/ui/screens/lobby/PlayerList.hpp"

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
    return player.ready ? "Ready" : "Not ready";
}

void drawPlayer(const Page& page, const LobbyPlayer& player, Box row, bool focused, bool watching) {
    Canvas& canvas = page.canvas;
    if (const Float2 sign = cutLeft(row, 38, 0).centre(); watching) {
        drawEye(canvas, sign, ink::faint);
    } else {
        canvas.marker(player.livery, sign, 8);
    }
    const Box state = cutRight(row, 112, 0);
    const Box mute = cutRight(row, 60, 0);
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
        canvas.text("Mute", rightOf(mute), {17, coinColour, Align::Right});
    }
    canvas.text(watching ? "Watching" : roleOf(page, player), rightOf(state, 12),
                {17, player.ready && !player.bot ? exitColour : ink::faint, Align::Right});
}

void drawFreeSeats(Canvas& canvas, Box box, const LobbyView& lobby, int rowsUsed) {
    const int vacant = lobby.seats - static_cast<int>(lobby.players.size());
    for (int seat = rowsUsed; seat < std::min(rowsUsed + vacant, seatsInSight); ++seat) {
        const Box row{box.left, box.top + seatPitch * real(seat), box.width, seatPitch - 3};
        canvas.rectangle(shrunk(row, 1, 1), faded(ink::brass, 0.04F));
        canvas.disc(leftOf(row, 19), 5, faded(ink::faint, 0.2F));
        canvas.text("Free seat", leftOf(row, 38), {18, faded(ink::faint, 0.45F)});
    }
}

} // namespace

int showPlayers(const Page& page, Box box, ScrollingList& list, float pitch) {
    const LobbyView& lobby = page.frame().lobby;
    std::vector<LobbyPlayer> players = lobby.players;
    for (LobbyPlayer spectator : lobby.audience) {
        spectator.self = lobby.spectating && spectator.name == page.settings.name;
        players.push_back(std::move(spectator));
    }
    std::vector<std::string> labels;
    labels.reserve(players.size());
    for (const LobbyPlayer& player : players) {
        labels.push_back((player.bot ? "Bot " : "Player ") + player.name);
    }
    const auto pressed = list.show(page.ui, box, pitch, labels, [&](std::size_t index, Box row) {
        drawPlayer(page, players[index], row, page.ui.focused() == labels[index], index >= lobby.players.size());
    });
    if (pressed && !players[*pressed].self && !players[*pressed].bot) {
        page.action(action::Mute{players[*pressed].name, !players[*pressed].muted});
    }
    return static_cast<int>(players.size());
}

void showSeats(const Page& page, Box box, ScrollingList& list) {
    drawFreeSeats(page.canvas, box, page.frame().lobby, showPlayers(page, box, list, seatPitch));
}

} // namespace mazerace::client
