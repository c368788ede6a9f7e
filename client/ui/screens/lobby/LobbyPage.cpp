#include "client/ui/screens/lobby/LobbyPage.hpp"

#include "client/look/words/TextFormat.hpp"
#include "client/ui/screens/community/CupWording.hpp"
#include "client/ui/screens/lobby/BrowserLinks.hpp"
#include "client/ui/screens/lobby/LobbyHeading.hpp"
#include "client/ui/screens/results/EndingPage.hpp"
#include "client/ui/screens/results/EveningStrip.hpp"
#include "client/ui/screens/results/ResultsTables.hpp"
#include "client/ui/screens/results/SeedCheckLine.hpp"
#include "client/ui/watch/ScoreboardPanel.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {
namespace {

const Float2 pageSize{920, 690};
constexpr auto takeSeatLabel = "Take a seat";

bool mayChangeOptions(const LobbyView& lobby) {
    return lobby.self().leader && !lobby.matchRunning;
}

std::string spectatorStateOf(const LobbyView& lobby) {
    if (lobby.delayed) {
        return fmt::format("{}. You will see each {} once it has ended.",
                           lobby.matchRunning ? "A match is on" : "Waiting for a match",
                           traitsOf(lobby.options.mode).floorWord);
    }
    if (lobby.matchRunning) {
        return "The match is about to show…";
    }
    if (lobby.playersNeeded > 0) {
        return fmt::format("You are watching. The match needs {}.", countText(lobby.playersNeeded, "more player"));
    }
    return "You are watching. The match starts when the racers are ready.";
}

/// Such as "you and Mira". Empty if everyone is ready.
std::string whoIsNotReady(const LobbyView& lobby) {
    std::vector<std::string> names;
    for (const LobbyPlayer& player : lobby.players) {
        if (!player.ready) {
            names.insert(player.self ? names.begin() : names.end(), player.self ? "you" : text::isolated(player.name));
        }
    }
    if (names.size() > 2) {
        return fmt::format("{} and {} others", names.front(), names.size() - 1);
    }
    return names.empty() ? "" : names.front() + (names.size() > 1 ? " and " + names.back() : "");
}

std::string stateOf(const LobbyView& lobby) {
    if (lobby.spectating) {
        return spectatorStateOf(lobby);
    }
    if (lobby.out) {
        return "The match goes on. Your points stand.";
    }
    if (!lobby.heldBecause.empty()) {
        return "Waiting for the server…";
    }
    if (lobby.matchRunning && hasOneFloor(traitsOf(lobby.options.mode))) {
        return lobby.self().ready ? "A match is on. You join the next." : "A match is on. Be ready for the next.";
    }
    if (lobby.matchRunning) {
        return fmt::format("A match is on. {} next {}.",
                           lobby.self().ready ? "You join at the" : "Be ready to join its",
                           traitsOf(lobby.options.mode).floorWord);
    }
    if (lobby.playersNeeded > 0) {
        return fmt::format("Waiting for {} more {}", lobby.playersNeeded,
                           lobby.playersNeeded == 1 ? "player" : "players");
    }
    const std::string awaited = whoIsNotReady(lobby);
    if (lobby.secondsToStart && !awaited.empty()) {
        return fmt::format("Starting in {:.0f}, with or without {}", std::ceil(*lobby.secondsToStart), awaited);
    }
    return awaited.empty() ? "Lighting the torches…" : "Waiting for " + awaited;
}

/// A cup's room has one match, for those who were drawn.
bool mayRaceHere(const ClientFrame& frame) {
    return !frame.inCupRoom() || frame.cup->roomToRace() == frame.lobby.room;
}

/// Whether the podium is that of a cup's match, even if the cup is now over.
bool hasCupResults(const ClientFrame& frame) {
    return frame.matchResults && frame.cup && frame.lobby.matchesPlayed <= 1 &&
           std::ranges::count(frame.cup->rows, frame.lobby.room, &CupView::Row::room) > 0;
}

std::string cupStateOf(const CupView& cup) {
    const bool decided = cup.stage == CupView::Stage::BetweenRounds || cup.over();
    const std::string fortune = decided ? cupFortuneText(cup) : "";
    return fortune + (fortune.empty() ? "" : " ") + cupStageText(cup) + ".";
}

const char* optionsHeadingOf(const ClientFrame& frame) {
    if (frame.lobby.fixed) {
        return frame.inCupRoom() ? "The cup has set these options" : "The host has set these options";
    }
    return frame.lobby.self().leader ? "Your match" : "The leader’s match";
}

void drawState(const Page& page, Box box, bool ofCup) {
    const ClientFrame& frame = page.frame();
    std::vector<std::string> lines =
        page.canvas.wrap(ofCup ? cupStateOf(*frame.cup) : stateOf(frame.lobby), 19, box.width - 4);
    lines.resize(std::min<std::size_t>(lines.size(), 3));
    Float2 at = leftOf(box, 4) - Float2(0, 11.5F * real(lines.size() - 1));
    for (const std::string& line : lines) {
        page.canvas.text(line, at, {19, coinColour, Align::Left, box.width, true});
        at.y += 23;
    }
}

void drawRating(Canvas& canvas, Box box, const LobbyView& lobby) {
    const bool rated = lobby.unratedBecause.empty();
    canvas.text(rated ? "Rated: leaving counts as a loss" : "Unrated: " + lobby.unratedBecause, box.centre(),
                {18, rated ? exitColour : ink::herald, Align::Centre, box.width});
}

void showRacers(const Page& page, Box box, PlayerList& list) {
    const LobbyView& lobby = page.frame().lobby;
    const std::string taken = fmt::format("{} of {}", lobby.players.size() + lobby.away.size(), lobby.seats);
    const std::string racers =
        lobby.spectators > 0 ? fmt::format("{} · {} watching", taken, lobby.spectators) : "Racers: " + taken;
    Box seats = drawSection(page.canvas, box, racers);
    drawRating(page.canvas, cutBottom(seats, 22, 0), lobby);
    list.showSeats(page, seats);
    if (lobby.self().leader && !page.uiState.offline()) {
        showLockButton(page, {box.right() - 94, box.top + 9, 84, 32});
    }
}

/// Asks to go from watching to a seat, or the other way.
void changeSides(const Page& page) {
    page.request(protocol::JoinRoom{page.frame().lobby.room, !page.frame().lobby.spectating});
}

void showLeave(const Page& page, Box box) {
    if (!button(page.ui, "Leave", box)) {
        return;
    }
    if (onPublicServer(page)) {
        page.request(protocol::LeaveRoom{});
    } else {
        page.action(action::Leave{});
    }
}

/// The widget that Enter should mean. A spectator's must not give up their place by accident.
std::string homeOf(const LobbyView& lobby, const char* ready) {
    if (lobby.spectating || lobby.out) {
        return "Records";
    }
    return lobby.self().ready ? "Not ready" : ready;
}

std::string usualChoiceOf(const ModeTraits& traits) {
    return uiOf(traits).sizesByFloor ? fmt::format("By {}", traits.floorWord) : "The usual";
}

void chooseMazeSize(Ui& ui, Box row, const ModeTraits& traits, int& cells, bool enabled) {
    const auto describe = [&](int size) {
        return size == 0 ? usualChoiceOf(traits) : fmt::format(fmt::runtime(uiOf(traits).sizeFormat), size);
    };
    const auto fitted = [&](int size) {
        return size == 0 ? 0 : std::clamp(size, traits.fewestCells, traits.mostCells);
    };
    std::vector sizes{0, 5, 7, 9, 11, 15, 19, 25, protocol::maxLobbyMazeCells};
    std::erase_if(sizes, [&](int size) { return fitted(size) != size; });
    if (int size = fitted(cells); choice(ui, "Maze size", row, size, sizes, describe, enabled)) {
        cells = size;
    }
}

void chooseTimeLimit(Ui& ui, Box row, const ModeTraits& traits, bool onMap, int& seconds, bool enabled) {
    const std::string usual = onMap ? "To fit the map" : usualChoiceOf(traits);
    const auto describe = [&](int limit) { return limit == 0 ? usual : clockText(real(limit)); };
    // A mode's only floor is the whole game.
    choice(ui, "Time limit", row, seconds,
           hasOneFloor(traits) ? std::vector{0, 180, 300, 600, 1200, 1800, maxTimeLimitSeconds}
                               : std::vector{0, 30, 60, 90, 120, 180, 300, 600},
           describe, enabled);
}

/// It can be found only once the match has been stored.
std::optional<action::OwnReplay> replayOfMatch(const Page& page) {
    const std::optional<protocol::Receipt>& receipt = page.frame().receipt;
    if (receipt && receipt->stored) {
        return *receipt->stored;
    }
    page.ui.notify("The match has not been saved yet");
    return std::nullopt;
}

} // namespace

bool LobbyPage::show(const Page& page, Chat& chat, CommunityPages& community) {
    if (const std::optional<protocol::RoomOptions> options = m_options.advance(page.ui.elapsed())) {
        page.request(*options);
    }
    if (!mayChangeOptions(page.frame().lobby)) {
        m_maps.close();
    }
    if (m_maps.open()) {
        showMaps(page);
        return false;
    }
    if (m_players.showChoices(page, community)) {
        return false;
    }
    const std::optional<ResultsView>& results = page.frame().matchResults;
    if (results && !m_endingDismissed && hasEndingToShow(*results)) {
        m_endingDismissed = showEnding(page, *results);
        return false;
    }
    return results && !m_podiumDismissed ? showPodium(page, chat, community) : showLobby(page, chat, community);
}

bool LobbyPage::showLobby(const Page& page, Chat& chat, CommunityPages& community) {
    const LobbyView& lobby = page.frame().lobby;
    const bool mayRace = !lobby.out && mayRaceHere(page.frame());
    const std::string home = mayRace ? homeOf(lobby, "Ready") : "Records";
    page.ui.page(Screen::Lobby, home, pageSize + Float2(20, 20));
    if (std::exchange(m_spectating, lobby.spectating) != lobby.spectating) {
        page.ui.focus(home);
    }
    Box rest = page.canvas.centred(pageSize.x, pageSize.y);
    showLobbyHeading(page, cutTop(rest, lobbyHeadingHeight, 8), community);

    Box middle = cutTop(rest, 392, 8);
    showRacers(page, cutLeft(middle, page.frame().scoreboard ? 380 : 450, 10), m_players);
    if (page.frame().scoreboard) {
        drawScoreboardPanel(page.canvas, middle, page.frame());
    } else {
        showOptions(page, middle);
    }

    Box buttons = cutBottom(rest, 52, 12);
    chat.showPanel(page, rest, home);
    const Box leave = cutRight(buttons, 120);
    const Box records = cutRight(buttons, 130);
    const bool mayWatch = mayRace && !lobby.spectating && !page.frame().inCupRoom();
    const Box watch = mayWatch ? cutRight(buttons, 110) : Box{};
    if (mayRace) {
        showReady(page, cutRight(buttons, 190), "Ready");
    }
    if (mayWatch && button(page.ui, "Watch", watch)) {
        changeSides(page);
    }
    const bool wantsRecords = button(page.ui, "Records", records);
    showLeave(page, leave);
    drawState(page, buttons, page.frame().inCupRoom());
    return wantsRecords;
}

void LobbyPage::showOptions(const Page& page, Box box) {
    Ui& ui = page.ui;
    const LobbyView& lobby = page.frame().lobby;
    const bool mayChange = mayChangeOptions(lobby);
    Box body = drawSection(page.canvas, box, optionsHeadingOf(page.frame()));
    const protocol::RoomOptions before = m_options.over(lobby.options);
    protocol::RoomOptions options = before;
    chooseMode(ui, cutTop(body, 34, 0), options.mode, options.floors, mayChange);
    const ModeTraits& traits = traitsOf(options.mode);
    drawParagraph(page.canvas, shrunk(cutTop(body, 44, 0), 20, 0), pitchOf(traits, options.enemies), 16, coinColour);
    const bool takesMap = traits.generator.empty();
    const float pitch =
        (body.height + 6) / (6 + real(takesMap) + real(!hasOneFloor(traits)) + real(hasHazards(traits)));
    const auto row = [&] { return cutTop(body, pitch - 3, 3); };

    const bool onMap = takesMap && !options.map.empty();
    if (takesMap) {
        m_maps.showRow(ui, row(), options.map, lobby.maps, mayChange);
    }
    if (!hasOneFloor(traits)) {
        chooseFloors(ui, row(), traits, options.floors, mayChange);
    }
    if (onMap) {
        stepper(ui, "Maze size", row(), "Set by the map", false);
    } else {
        chooseMazeSize(ui, row(), traits, options.mazeCells, mayChange);
    }
    chooseTimeLimit(ui, row(), traits, onMap, options.timeLimitSeconds, mayChange);
    if (hasHazards(traits)) {
        chooseHazards(ui, row(), traits, options.enemies, options.items, mayChange);
    }
    chooseBots(ui, row(), options.bots, lobby.seats - lobby.people(), mayChange);
    chooseSkill(ui, row(), options.botSkill, mayChange);
    if (stepper(ui, "Live spectators", row(), options.liveSpectators ? "On: unrated" : "Off",
                mayChange && !lobby.liveSpectatorsFixed) != 0) {
        options.liveSpectators = !options.liveSpectators;
    }
    showSeed(page, row(), options.seed);
    if (options != before) {
        m_options.change(options);
    }
}

void LobbyPage::showSeed(const Page& page, Box row, std::string& seed) {
    constexpr auto unchosen = "Automatic";
    if (!mayChangeOptions(page.frame().lobby)) {
        stepper(page.ui, "Seed", row, seed.empty() ? unchosen : seed, false);
        return;
    }
    if (page.ui.focused() != "Seed" && page.ui.activity().focus != "Seed") {
        m_seed.setText(seed);
    }
    if (textField(page.ui, "Seed", row, m_seed, {unchosen})) {
        page.ui.focus(homeOf(page.frame().lobby, "Ready"));
    }
    seed = cleanText(m_seed.text(), maxSeedCharacters);
}

void LobbyPage::showMaps(const Page& page) {
    const LobbyView& lobby = page.frame().lobby;
    const protocol::RoomOptions before = m_options.over(lobby.options);
    protocol::RoomOptions options = before;
    m_maps.showList(page.ui, options.map, lobby.maps,
                    page.uiState.sessionKind == SessionKind::Hosting
                        ? page.uiState.maps.note
                        : "These are the server’s maps. Nobody needs a copy.");
    if (options != before) {
        m_options.change(options);
    }
}

void LobbyPage::showReady(const Page& page, Box box, const std::string& label) {
    const bool ready = page.frame().lobby.self().ready;
    if (page.frame().lobby.spectating) {
        if (button(page.ui, takeSeatLabel, box)) {
            changeSides(page);
        }
    } else if (button(page.ui, ready ? "Not ready" : label, box)) {
        // Being ready may start the match, so the options must get there first.
        if (const std::optional<protocol::RoomOptions> options = m_options.takeUnsent()) {
            page.request(*options);
        }
        page.action(action::ChangeReady{!ready});
    }
}

bool LobbyPage::showSoloButtons(const Page& page, Box buttons) {
    const bool recorded = page.uiState.notSavedBecause.empty();
    const bool shared = page.frame().matchResults->traits->sharesMaze(page.frame().lobby.options);
    const bool offerGhosts = recorded && !page.uiState.againstGhosts && !shared;
    buttons = shrunk(buttons, offerGhosts ? 0 : 103, 0);
    showReady(page, cutLeft(buttons, 204), "Rematch");
    if (recorded && button(page.ui, "Watch replay", cutLeft(buttons, 196))) {
        if (const std::optional<action::OwnReplay> replay = replayOfMatch(page)) {
            page.action(action::WatchReplay{*replay});
        }
    }
    if (offerGhosts && button(page.ui, "Race ghosts", cutLeft(buttons, 196))) {
        if (const std::optional<action::OwnReplay> replay = replayOfMatch(page)) {
            page.action(action::RaceGhosts{*replay});
        }
    }
    const bool wantsRecords = button(page.ui, "Records", cutLeftHalf(buttons));
    showLeave(page, buttons);
    return wantsRecords;
}

bool LobbyPage::showPodium(const Page& page, Chat& chat, CommunityPages& community) {
    const ResultsView& results = *page.frame().matchResults;
    const bool offline = page.uiState.offline();
    const Float2 size(pageSize.x, offline ? 650 : pageSize.y);
    const bool ofCup = hasCupResults(page.frame());
    const std::string usualHome = page.frame().lobby.spectating ? "Lobby" : homeOf(page.frame().lobby, "Rematch");
    const std::string home = ofCup ? "Cup" : usualHome;
    page.ui.page(Screen::Podium, chat.open() ? Chat::fieldLabel : home, size + Float2(20, 20));
    Box rest = page.canvas.centred(size.x, size.y);
    Box buttons = cutBottom(rest, 52, 12);
    const Box talk = offline ? Box{} : cutBottom(rest, 112, 8);
    Box evening = cutBottom(rest, 60, 8);
    const Box link = linkToWatch(page.frame().lobby).empty() ? Box{} : cutRight(evening, 212, 8);
    drawEveningStrip(page, evening);
    Box receipt = cutBottom(rest, 60, 8);
    const Box seed = cutRight(receipt, 212, 8);
    if (std::ranges::any_of(results.rows, &ResultRow::self)) {
        m_receipt.show(page, receipt);
    }
    drawSeedWarning(page.canvas, rest, results.seedCheck);
    drawPodium(page.canvas, results, rest, page.ui.seconds());
    showSeedButton(page, seed, results);
    if (link.width > 0) {
        showReplayLinkButton(page, link);
    }

    if (offline) {
        return showSoloButtons(page, buttons);
    }
    chat.showPanel(page, talk, home);
    const Box leave = cutRight(buttons, 140);
    const Box lobby = cutRight(buttons, 140);
    const Box table = ofCup ? cutRight(buttons, 110) : Box{};
    if (!page.frame().inCupRoom()) {
        showReady(page, cutRight(buttons, ofCup ? 170 : 230), "Rematch");
    }
    if (ofCup) {
        community.showEntrance(page, "Cup", table);
    }
    m_podiumDismissed = button(page.ui, "Lobby", lobby);
    showLeave(page, leave);
    drawState(page, buttons, ofCup);
    return false;
}

} // namespace mazerace::client
