#include "client/ui/Screens.hpp"

#include "client/render/Livery.hpp"
#include "client/render/Sprites.hpp"
#include "client/ui/Wording.hpp"

namespace mazerace::client {
namespace {

void drawTitle(Canvas& canvas, Float2 centre, float seconds) {
    canvas.text("Mazerace", centre + Float2(0, 4), {88, {120, 56, 20}, Align::Centre, 900, true});
    canvas.text("Mazerace", centre, {88, {255, 222, 150}, Align::Centre});
    const float reach = canvas.widthOf("Mazerace", 88) / 2 + 48;
    canvas.sprite(torchFrame(seconds), centre + Float2(-reach - 3, 0), 6);
    canvas.sprite(torchFrame(seconds + 0.25F), centre + Float2(reach - 3, 0), 6);
}

/// Returns where the body may begin.
float drawHeadedPanel(Canvas& canvas, Box box, std::string_view heading, sf::Color colour) {
    canvas.panel(box, ink::brass, 0.94F);
    canvas.text(heading, {box.centre().x, box.top + 44}, {34, colour, Align::Centre, box.width - 40});
    canvas.rule({box.centre().x, box.top + 78}, box.width - 80);
    return box.top + 112;
}

float drawLines(Canvas& canvas, const std::vector<std::string>& lines, float y) {
    for (const std::string& line : lines) {
        canvas.text(line, {canvas.size().x / 2, y}, {21, ink::plain, Align::Centre});
        y += 29;
    }
    return y;
}

void drawSpinner(Canvas& canvas, Float2 centre, float seconds) {
    for (const float place : {-1.0F, 0.0F, 1.0F}) {
        canvas.sprite(coinFrame(seconds * 1.2F - place / 8), centre + Float2(place * 40, 0), 3);
    }
}

/// In fours, which are easier to compare by eye.
std::string grouped(std::string_view fingerprint) {
    std::string text;
    for (std::size_t at = 0; at < fingerprint.size(); at += 4) {
        text += fmt::format("{}  ", fingerprint.substr(at, 4));
    }
    return text;
}

void drawPlayers(Canvas& canvas, const LobbyView& lobby, Box box) {
    constexpr std::size_t room = 8;
    canvas.panel(box, ink::brass, 0.94F);
    canvas.text(fmt::format("Racers ({})", lobby.players.size()), {box.centre().x, box.top + 32},
                {26, ink::bright, Align::Centre});
    canvas.rule({box.centre().x, box.top + 58}, box.width - 60);

    const std::vector<LobbyPlayer> shown = topAndSelf(lobby.players, lobby.players.size() > room ? room - 1 : room);
    float y = box.top + 90;
    for (const LobbyPlayer& player : shown) {
        if (player.self) {
            canvas.rectangle({box.left + 10, y - 16, box.width - 20, 32}, faded(ink::brass, 0.2F));
        }
        const bool ready = player.ready || player.bot;
        const char* state = player.ready ? "Ready" : "Not ready";
        canvas.star({box.left + 32, y}, 8, 2, 0.8F, ready ? exitColour : faded(ink::faint, 0.4F));
        canvas.text(player.name, {box.left + 52, y},
                    {22, player.self ? ink::bright : ink::plain, Align::Left, box.width - 170});
        canvas.text(player.bot ? "Bot" : state, {box.right() - 24, y},
                    {18, ready ? exitColour : ink::faint, Align::Right});
        y += 34;
    }
    if (const std::size_t hidden = lobby.players.size() - shown.size(); hidden > 0) {
        canvas.text(fmt::format("and {} more", hidden), {box.left + 52, y}, {18, ink::faint});
    }
}

void drawHowToPlay(Canvas& canvas, Box box, float seconds) {
    canvas.panel(box, ink::brass, 0.94F);
    canvas.text("How to play", {box.centre().x, box.top + 32}, {26, ink::bright, Align::Centre});
    canvas.rule({box.centre().x, box.top + 58}, box.width - 60);

    Float2 icon(box.left + 50, box.top + 104);
    const auto explain = [&](const char* rule, const char* detail) {
        canvas.text(rule, icon + Float2(42, -12), {21, ink::bright});
        canvas.text(detail, icon + Float2(42, 13), {18, ink::faint});
        icon.y += 70;
    };
    const Gait gait{Gait::Facing::Down, 1 + seconds * 40};
    canvas.sprite(racerFrame(0, gait, false), icon - Float2(0, 8), 3);
    canvas.sprite(racerFrame(0, gait, true), icon - Float2(0, 8), 3, liveryColour(0));
    explain("Run with WASD or arrows", "Your torch is all the light there is.");
    canvas.sprite(coinFrame(seconds), icon, 3);
    explain("Collect coins to open the exit", "Those nearby glint through walls.");
    canvas.sprite(exitFrame(smoothStep(0.2F, 0.5F, pulse(seconds, 0.25F))), icon, 3);
    explain("Be the first one out", "The green arrow points the way.");
    canvas.sprite(teleporterFrame(seconds), icon, 3);
    explain("Stand on a teleporter", "A new maze, with coins of its own.");
}

std::string lobbyState(const LobbyView& lobby) {
    if (lobby.matchRunning) {
        return "A match is under way. You will join at the next floor.";
    }
    if (lobby.playersNeeded > 0) {
        return fmt::format("Waiting for {} more {}", lobby.playersNeeded,
                           lobby.playersNeeded == 1 ? "player" : "players");
    }
    const auto ready =
        std::ranges::count_if(lobby.players, [](const LobbyPlayer& one) { return one.ready || one.bot; });
    return fmt::format("{} of {} ready", ready, lobby.players.size());
}

} // namespace

void drawConnecting(Canvas& canvas, const std::string& address, float seconds) {
    const Box box = canvas.centred(560, 130);
    drawTitle(canvas, {box.centre().x, box.top - 90}, seconds);
    canvas.panel(box, ink::brass, 0.94F);
    canvas.text(address.empty() ? "Lighting the torches" : "Connecting to " + address, box.centre() - Float2(0, 24),
                {26, ink::bright, Align::Centre, box.width - 40});
    drawSpinner(canvas, box.centre() + Float2(0, 24), seconds);
    canvas.hints({{"Esc", "Menu"}}, {box.centre().x, box.bottom() + 44});
}

void drawReconnecting(Canvas& canvas, float seconds) {
    const Box box = canvas.centred(520, 196);
    const float y = drawHeadedPanel(canvas, box, "Reconnecting…", ink::bright);
    drawLines(canvas, {"The server has stopped answering."}, y);
    drawSpinner(canvas, {box.centre().x, y + 44}, seconds);
}

void drawFailed(Canvas& canvas, const std::string& problem) {
    std::vector<std::string> lines = canvas.wrap(problem.substr(0, 1000), 21, 620);
    lines.resize(std::min<std::size_t>(lines.size(), 14));
    const Box box = canvas.centred(700, 184 + 29 * real(lines.size()));
    drawLines(canvas, lines, drawHeadedPanel(canvas, box, "The torch has gone out", ink::alarm));
    canvas.hints({{"Enter", "Quit"}}, {box.centre().x, box.bottom() - 44});
}

void drawKeyChanged(Canvas& canvas, const std::string& address, const KeyChange& change) {
    const std::vector<std::string> lines =
        canvas.wrap("Either the server was reinstalled, or someone is impersonating it. "
                    "Ask whoever runs it for its fingerprint, and go on only if that is the one offered now.",
                    21, 660);
    const Box box = canvas.centred(760, 340 + 29 * real(lines.size()));
    float y = drawHeadedPanel(canvas, box, "This server’s key has changed", ink::alarm);
    canvas.text(address, {box.centre().x, y}, {24, ink::bright, Align::Centre, box.width - 60});
    y = drawLines(canvas, lines, y + 40) + 24;

    const auto show = [&](const char* label, const std::string& fingerprint, sf::Color colour) {
        canvas.rectangle({box.left + 30, y - 19, box.width - 60, 38}, faded(ink::brass, 0.14F));
        canvas.text(label, {box.left + 46, y}, {19, ink::faint});
        canvas.text(grouped(fingerprint), {box.left + 190, y}, {22, colour, Align::Left, box.width - 220});
        y += 44;
    };
    show("Remembered", change.remembered, ink::plain);
    show("Offered now", change.offered, coinColour);
    canvas.hints({{"Y", "Trust the new key"}, {"Esc", "Quit"}}, {box.centre().x, box.bottom() - 44});
}

void drawLobby(Canvas& canvas, const LobbyView& lobby, float seconds) {
    const Box page = canvas.centred(880, 680);
    drawTitle(canvas, {page.centre().x, page.top + 66}, seconds);
    const char* between = lobby.server.empty() || lobby.room.empty() ? "" : "  ·  ";
    canvas.text(lobby.server + between + lobby.room, {page.centre().x, page.top + 136},
                {22, ink::plain, Align::Centre, page.width, true});
    drawPlayers(canvas, lobby, {page.left, page.top + 176, 430, 364});
    drawHowToPlay(canvas, {page.right() - 430, page.top + 176, 430, 364}, seconds);
    drawLobbyPrompt(canvas, lobby, "Ready", page.top + 586);
}

void drawLobbyPrompt(Canvas& canvas, const LobbyView& lobby, const std::string& readyAction, float top) {
    const float x = canvas.size().x / 2;
    canvas.text(lobbyState(lobby), {x, top}, {24, coinColour, Align::Centre, 900, true});
    const bool ready = std::ranges::any_of(lobby.players, [](const LobbyPlayer& one) { return one.self && one.ready; });
    if (lobby.matchRunning) {
        canvas.hints({{"Esc", "Menu"}}, {x, top + 44});
    } else {
        canvas.hints({{"Enter", ready ? "Not ready" : readyAction}, {"Esc", "Menu"}}, {x, top + 44});
    }
}

} // namespace mazerace::client
