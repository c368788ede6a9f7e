#include "client/ui/screens/results/EveningStrip.hpp"

#include "client/look/words/TextFormat.hpp"

namespace mazerace::client {
namespace {

void drawEveningTotal(const Page& page, const LobbyPlayer& player, Box box) {
    Canvas& canvas = page.canvas;
    if (player.self) {
        canvas.rectangle(box, faded(liveryColour(player.livery), 0.15F));
    }
    box = shrunk(box, 6, 2);
    Box top = cutTop(box, box.height / 2, 0);
    canvas.marker(player.livery, cutLeft(top, 14, 5).centre(), 6.5F);
    canvas.name(player.name, leftOf(top), {17, player.self ? ink::bright : ink::plain, Align::Left, top.width});
    const std::string points = std::to_string(player.evening.points);
    canvas.text(points, leftOf(cutLeft(box, canvas.widthOf(points, 22), 8)), {22, coinColour});
    if (player.reconnecting) {
        canvas.text("away", leftOf(box), {15, ink::alarm, Align::Left, box.width});
    } else if (player.ready && !player.bot) {
        canvas.text("ready", leftOf(box), {15, exitColour, Align::Left, box.width});
    } else if (player.evening.wins > 0) {
        canvas.text(countText(player.evening.wins, "win"), leftOf(box), {15, ink::faint, Align::Left, box.width});
    }
}

} // namespace

void drawEveningStrip(const Page& page, Box box) {
    constexpr std::size_t mostShown = 8;
    const LobbyView& lobby = page.frame().lobby;
    page.canvas.panel(box, ink::brass, 0.94F);
    box = shrunk(box, 12, 6);
    const Box title = cutLeft(box, 106, 4);
    page.canvas.text("Tonight", leftOf(title, 8) - Float2(0, 11), {21, ink::bright});
    page.canvas.text(fmt::format("{} {}", lobby.matchesPlayed, lobby.matchesPlayed == 1 ? "match" : "matches"),
                     leftOf(title, 8) + Float2(0, 13), {16, ink::faint, Align::Left, title.width - 8});

    std::vector<LobbyPlayer> players = lobby.players;
    players.insert(players.end(), lobby.away.begin(), lobby.away.end());
    std::ranges::stable_sort(players, std::greater(), &LobbyPlayer::evening);
    players = topAndSelf(players, mostShown);
    const float width = std::min(180.0F, box.width / real(std::max<std::size_t>(players.size(), 1)));
    for (const LobbyPlayer& player : players) {
        drawEveningTotal(page, player, cutLeft(box, width, 0));
    }
}

} // namespace mazerace::client
