#include "client/ui/screens/LobbyPage.hpp"

#include "client/ui/Results.hpp"
#include "client/ui/Wording.hpp"

namespace mazerace::client {
namespace {

const Float2 pageSize{920, 690};
constexpr float seatPitch = 32.5F;
constexpr int seatsInSight = 8;

LobbyPlayer selfIn(const LobbyView& lobby) {
    const auto self = std::ranges::find(lobby.players, true, &LobbyPlayer::self);
    return self != lobby.players.end() ? *self : LobbyPlayer{};
}

int peopleIn(const LobbyView& lobby) {
    return static_cast<int>(std::ranges::count(lobby.players, false, &LobbyPlayer::bot));
}

std::string stateOf(const LobbyView& lobby) {
    if (lobby.matchRunning) {
        return selfIn(lobby).ready ? "A match is on. You join at the next floor."
                                   : "A match is on. Be ready to join its next floor.";
    }
    if (lobby.playersNeeded > 0) {
        return fmt::format("Waiting for {} more {}", lobby.playersNeeded,
                           lobby.playersNeeded == 1 ? "player" : "players");
    }
    if (lobby.startsInSeconds) {
        return fmt::format("Starting in {:.0f}{}", std::ceil(*lobby.startsInSeconds),
                           selfIn(lobby).ready ? "" : ", with or without you");
    }
    const auto ready = std::ranges::count_if(lobby.players, [](const auto& one) { return one.ready && !one.bot; });
    return ready == peopleIn(lobby) ? "Lighting the torches…" : fmt::format("{} of {} ready", ready, peopleIn(lobby));
}

void drawState(const Page& page, Box box) {
    page.canvas.text(stateOf(page.frame().lobby), leftOf(box, 4), {20, coinColour, Align::Left, box.width, true});
}

void drawCrown(Canvas& canvas, Float2 centre) {
    const std::array<Float2, 7> corners{{{-9, -7}, {-4, -3}, {0, -10}, {4, -3}, {9, -7}, {7, 4}, {-7, 4}}};
    canvas.polygon(centre + Float2(0, 2), corners, coinColour);
}

void drawPlayer(const Page& page, const LobbyPlayer& player, Box row, bool focused) {
    Canvas& canvas = page.canvas;
    canvas.marker(player.livery, cutLeft(row, 38, 0).centre(), 8);
    const Box state = cutRight(row, 112, 0);
    const Box mute = cutRight(row, 60, 0);
    const float nameWidth = std::min(canvas.widthOf(player.name, 20), row.width - 30);
    canvas.text(player.name, leftOf(row), {20, player.self ? ink::bright : ink::plain, Align::Left, nameWidth + 1});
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
    const char* readiness = player.ready ? "Ready" : "Not ready";
    canvas.text(player.bot ? "Bot" : readiness, rightOf(state, 12),
                {17, player.ready && !player.bot ? exitColour : ink::faint, Align::Right});
}

void drawFreeSeats(Canvas& canvas, Box box, const LobbyView& lobby) {
    for (int seat = static_cast<int>(lobby.players.size()); seat < std::min(lobby.seats, seatsInSight); ++seat) {
        const Box row{box.left, box.top + seatPitch * real(seat), box.width, seatPitch - 3};
        canvas.rectangle(shrunk(row, 1, 1), faded(ink::brass, 0.04F));
        canvas.disc(leftOf(row, 19), 5, faded(ink::faint, 0.2F));
        canvas.text("Free seat", leftOf(row, 38), {18, faded(ink::faint, 0.45F)});
    }
}

/// The room's name, and whatever friends need in order to find it.
void showHeading(const Page& page, Box box, std::size_t& address) {
    const LobbyView& lobby = page.frame().lobby;
    const std::vector<std::string>& addresses = page.situation.addressesToShare;
    page.canvas.panel(box, ink::brass, 0.94F);
    box = shrunk(box, 20, 17);
    if (!addresses.empty()) {
        Box row = cutRight(box, addresses.size() > 1 ? 640 : 540);
        const Box other = addresses.size() > 1 ? cutRight(row, 90, 8) : Box{};
        showCopyable(page.ui, row, "Friends join at", addresses[address % addresses.size()], "Copy address");
        address += addresses.size() > 1 && button(page.ui, "Other", other) ? 1U : 0U;
    } else if (lobby.isPrivate) {
        showCopyable(page.ui, cutRight(box, 390), "Room code", lobby.room, "Copy code");
    }
    const std::string name = lobby.isPrivate ? "Private room" : lobby.room;
    page.canvas.text(addresses.empty() ? name : "Your game", leftOf(box) - Float2(0, 11),
                     {28, ink::bright, Align::Left, box.width});
    page.canvas.text(lobby.server, leftOf(box) + Float2(0, 17), {17, ink::faint, Align::Left, box.width});
}

void showLeave(const Page& page, Box box) {
    if (!button(page.ui, "Leave", box)) {
        return;
    }
    if (page.situation.venue == Venue::Remote) {
        page.request(protocol::LeaveRoom{});
    } else {
        page.wish(wish::Leave{});
    }
}

} // namespace

void showPlayers(const Page& page, Box box, ScrollingList& list, float pitch) {
    const std::vector<LobbyPlayer>& players = page.frame().lobby.players;
    std::vector<std::string> labels;
    labels.reserve(players.size());
    for (const LobbyPlayer& player : players) {
        labels.push_back((player.bot ? "Bot " : "Player ") + player.name);
    }
    const auto pressed = list.show(page.ui, box, pitch, labels, [&](std::size_t index, Box row) {
        drawPlayer(page, players[index], row, page.ui.focused() == labels[index]);
    });
    if (pressed && !players[*pressed].self && !players[*pressed].bot) {
        page.wish(wish::Mute{players[*pressed].name, !players[*pressed].muted});
    }
}

bool LobbyPage::show(const Page& page, Chat& chat) {
    if (const std::optional<protocol::RoomOptions> options = m_options.advance(page.ui.elapsed())) {
        page.request(*options);
    }
    return page.frame().matchResults && !m_podiumDismissed ? showPodium(page, chat) : showLobby(page, chat);
}

bool LobbyPage::showLobby(const Page& page, Chat& chat) {
    const LobbyView& lobby = page.frame().lobby;
    const std::string ready = selfIn(lobby).ready ? "Not ready" : "Ready";
    page.ui.page("lobby", ready, pageSize + Float2(20, 20));
    Box rest = page.canvas.centred(pageSize.x, pageSize.y);
    showHeading(page, cutTop(rest, 74, 10), m_address);

    Box middle = cutTop(rest, 334, 10);
    const std::string racers = fmt::format("Racers: {} of {}", lobby.players.size(), lobby.seats);
    const Box seats = drawSection(page.canvas, cutLeft(middle, 490, 10), racers);
    showPlayers(page, seats, m_players, seatPitch);
    drawFreeSeats(page.canvas, seats, lobby);
    showOptions(page, middle);

    Box buttons = cutBottom(rest, 52, 12);
    chat.showPanel(page, rest, ready);
    const Box leave = cutRight(buttons, 120);
    const Box records = cutRight(buttons, 130);
    showReady(page, cutRight(buttons, 206), "Ready");
    const bool wantsRecords = button(page.ui, "Records", records);
    showLeave(page, leave);
    drawState(page, buttons);
    return wantsRecords;
}

void LobbyPage::showOptions(const Page& page, Box box) {
    Ui& ui = page.ui;
    const LobbyView& lobby = page.frame().lobby;
    const bool leader = selfIn(lobby).leader;
    const bool mayChange = leader && !lobby.matchRunning;
    Box body = drawSection(page.canvas, box, leader ? "Your match" : "The leader’s match");
    const auto row = [&] { return cutTop(body, rowHeight, 4); };
    const auto size = [](int cells) { return cells == 0 ? "By floor" : fmt::format("{0} × {0}", cells); };
    const auto limit = [](int seconds) { return seconds == 0 ? "By floor" : clockText(real(seconds)); };

    const protocol::RoomOptions before = m_options.over(lobby.options);
    protocol::RoomOptions options = before;
    chooseMode(ui, row(), options.mode, mayChange);
    chooseFloors(ui, row(), options.floors, mayChange);
    choice(ui, "Maze size", row(), options.mazeCells, {0, 5, 7, 9, 11, 15, 19, 25, protocol::maxLobbyMazeCells}, size,
           mayChange);
    choice(ui, "Time limit", row(), options.timeLimitSeconds, {0, 30, 60, 90, 120, 180, 300, 600}, limit, mayChange);
    chooseBots(ui, row(), options.bots, lobby.seats - peopleIn(lobby), mayChange);
    chooseSkill(ui, row(), options.botSkill, mayChange);
    if (options != before) {
        m_options.change(options);
    }
}

void LobbyPage::showReady(const Page& page, Box box, const std::string& label) {
    const bool ready = selfIn(page.frame().lobby).ready;
    if (button(page.ui, ready ? "Not ready" : label, box)) {
        // Being ready may start the match, so the options must get there first.
        if (const std::optional<protocol::RoomOptions> options = m_options.takeUnsent()) {
            page.request(*options);
        }
        page.wish(wish::SetReady{!ready});
    }
}

bool LobbyPage::showPodium(const Page& page, Chat& chat) {
    const ResultsView& results = *page.frame().matchResults;
    const bool offline = page.situation.offline();
    const Float2 size(pageSize.x, offline ? 650 : pageSize.y);
    page.ui.page("podium", chat.open() ? Chat::fieldLabel : "Rematch", size + Float2(20, 20));
    Box rest = page.canvas.centred(size.x, size.y);
    Box buttons = cutBottom(rest, 52, 12);
    const Box talk = offline ? Box{} : cutBottom(rest, 114, 8);
    const Box seed = cutBottom(rest, 54, 8);
    if (std::ranges::any_of(results.rows, &ResultRow::self)) {
        m_receipt.show(page, cutBottom(rest, 64, 8));
    }
    drawPodium(page.canvas, results, rest, page.ui.seconds());
    page.canvas.panel(seed, ink::brass, 0.94F);
    showCopyable(page.ui, shrunk(seed, 20, 9), "These mazes grew from the seed", results.seed, "Copy seed");

    if (offline) {
        buttons = shrunk(buttons, 103, 0);
        showReady(page, cutLeft(buttons, 230), "Rematch");
        const bool wantsRecords = button(page.ui, "Records", cutLeftHalf(buttons));
        showLeave(page, buttons);
        return wantsRecords;
    }
    chat.showPanel(page, talk, selfIn(page.frame().lobby).ready ? "Not ready" : "Rematch");
    const Box leave = cutRight(buttons, 140);
    const Box lobby = cutRight(buttons, 140);
    showReady(page, cutRight(buttons, 230), "Rematch");
    m_podiumDismissed = button(page.ui, "Lobby", lobby);
    showLeave(page, leave);
    drawState(page, buttons);
    return false;
}

} // namespace mazerace::client
