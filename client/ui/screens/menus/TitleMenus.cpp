#include "client/ui/screens/menus/TitleMenus.hpp"

#include "client/ui/screens/menus/Logo.hpp"
#include "client/ui/screens/results/RecordsTables.hpp"
#include "common/base/Text.hpp"
#include "common/base/Version.hpp"

namespace mazerace::client {
namespace {

constexpr int mostSoloBots = 7;
constexpr float titleEntries = 8; ///< No more fit the smallest window at their full height.
constexpr float titleGap = 6;

/// The player and the bots, as they will line up.
void drawRacers(const Page& page, Box box, int bots, const ModeUi& mode) {
    constexpr float pitch = 58;
    page.canvas.glow(box.centre() + Float2(0, 8), {pitch * real(bots) / 2 + 90, box.height / 2}, {255, 170, 70, 60});
    for (int index = 0; index <= bots; ++index) {
        const int spare = index > page.settings.livery ? index : index - 1;
        const int livery = index == 0 ? page.settings.livery : spare;
        const Float2 at = box.centre() + Float2((real(index) - real(bots) / 2) * pitch, -4);
        const float seconds = page.ui.seconds() + real(index) * 0.37F;
        if (mode.drawPortrait != nullptr) {
            mode.drawPortrait(page.canvas, livery, at + Float2(0, 8 * pulse(seconds, 0.5F)), 3);
        } else {
            drawRacer(page.canvas, livery, at, 3, seconds);
        }
    }
}

void drawSuggestion(const Page& page, Box beside) {
    const Float2 tip = rightOf(beside, -18 - 5 * pulse(page.ui.seconds(), 0.8F));
    page.canvas.star(tip, 8, 3, 0.5F, exitColour, -0.25F);
    page.canvas.text("New? Start here", rightOf(beside, -38), {20, exitColour, Align::Left, 260, true});
}

} // namespace

TitleMenus::TitleMenus(const MatchOptions& match) : m_solo{.match = match} {
    m_seed.setText(match.seed);
}

void TitleMenus::show(const Page& page) {
    if (page.uiState.leftReplay && std::exchange(m_place, Place::Replays) != Place::Replays) {
        m_replays = {};
    }
    if (page.uiState.firstLaunch) {
        m_welcome.showWelcome(page);
    } else if (m_place == Place::Title) {
        showTitle(page);
    } else if (m_place == Place::SavedRuns) {
        showSavedRuns(page);
    } else if (m_place == Place::Solo) {
        showSolo(page);
    } else if (m_place == Place::Replays) {
        m_place = m_replays.show(page) ? Place::Title : m_place;
    } else if (m_place == Place::Records) {
        m_place = m_records.show(page) ? Place::Title : m_place;
    } else if (m_place == Place::Join ? m_join.show(page) : m_settings.show(page)) {
        returnToTitle();
    }
}

void TitleMenus::showTitle(const Page& page) {
    Canvas& canvas = page.canvas;
    const float height = 280 + titleEntries * (buttonHeight + titleGap);
    page.ui.page(Screen::Title, m_titleFocus, {900, height + 20});
    const bool canContinue = page.uiState.saveCount > 0;
    if (std::exchange(m_couldContinue, canContinue) != canContinue) {
        page.ui.focus(canContinue ? "Continue" : "Play solo");
    }
    const float entryHeight =
        (buttonHeight + titleGap) * titleEntries / (titleEntries + (canContinue ? 2.0F : 1.0F)) - titleGap;
    const Box whole = canvas.centred(340, height);
    canvas.glow(whole.centre() - Float2(0, 60), {680, 460}, {4, 3, 8, 235});
    drawLogo(canvas, {whole.centre().x, whole.top + 84}, page.ui.seconds(), page.settings.reducedFlicker);
    canvas.text("A race in the dark", {whole.centre().x, whole.top + 180}, {28, ink::plain, Align::Centre, 900, true});
    canvas.text(version(), canvas.size() - Float2(16, 20), {16, ink::faint, Align::Right, 300, true});

    Box menu = whole;
    cutTop(menu, 224, 0);
    const Box caption = cutBottom(menu, 56);
    const auto entry = [&](const std::string& label, const char* explanation) {
        const bool pressed = button(page.ui, label, cutTop(menu, entryHeight, titleGap));
        if (page.ui.focused() == label) {
            m_titleFocus = label;
            canvas.text(explanation, caption.centre(), {20, ink::plain, Align::Centre, 800, true});
        }
        return pressed;
    };
    if (canContinue && entry("Continue", "Take up your saved run where you left it.")) {
        continueRun(page);
    }
    if (entry("Play solo", "Any mode, alone or against the bots, with no network.")) {
        m_place = Place::Solo;
    }
    if (entry("Daily maze", "The same three floors for the whole world, against the clock and your best.")) {
        page.action(action::StartDaily{});
    }
    if (!page.settings.tutorialDone) {
        drawSuggestion(page, {menu.left, menu.top, menu.width, entryHeight});
    }
    if (entry("Tutorial", "Coins, teleporters, items and the exit, in a minute.")) {
        page.action(action::PlayTutorial{});
    }
    if (entry("Host for friends", "Run a game on this computer, and send your friends one link.")) {
        page.action(action::HostGame{});
    }
    if (entry("Join", "Paste an invite, find a game nearby, or go to an address.")) {
        m_place = Place::Join;
    }
    if (entry("Replays", "Watch a match again, or race its ghosts.")) {
        m_replays = {};
        m_place = Place::Replays;
    }
    if (entry("Records", "Ratings, bests and matches, from solo play and the games that you host.")) {
        m_records = RecordsPage(m_solo.match.mode);
        m_place = Place::Records;
    }
    if (entry("Settings", "Your name and colour, keys, sound and picture.")) {
        m_place = Place::Settings;
    }
    if (entry("Quit", "Put out the torch.")) {
        page.action(action::Quit{});
    }
    if (page.ui.takeBack()) {
        page.ui.focus("Quit");
    }
}

void TitleMenus::continueRun(const Page& page) {
    if (page.uiState.saveCount == 1) {
        page.action(action::Continue{});
    } else {
        page.action(action::SeeSavedRuns{});
        m_place = Place::SavedRuns;
    }
}

void TitleMenus::showSavedRuns(const Page& page) {
    const std::vector<SavedRun>& runs = page.uiState.savedRuns;
    const float height = 130 + static_cast<float>(runs.size() + 1) * (buttonHeight + 8);
    Box body = openPanel(page.ui, {Screen::Saves, "Run 1", "Continue", {880, height}});
    const Box last = cutBottom(body, buttonHeight, 10);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const std::string caption = fmt::format("{}  ·  {}", runs[index].summary, dateText(runs[index].date));
        if (button(page.ui, fmt::format("Run {}", index + 1), cutTop(body, buttonHeight, 8), caption)) {
            page.action(action::Continue{index});
        }
    }
    if (backButton(page.ui, "Back", last)) {
        returnToTitle();
    }
}

void TitleMenus::showSolo(const Page& page) {
    const MapsView& own = page.uiState.maps;
    std::vector<std::string> names;
    std::ranges::transform(own.maps, std::back_inserter(names), &Map::name);
    std::string name = m_solo.match.map ? m_solo.match.map->name : "";
    if (m_maps.open()) {
        m_maps.showList(page.ui, name, names, own.note);
    } else {
        showSoloOptions(page, name, names);
    }
    // Each time, since its file may have been changed or removed.
    const auto map = std::ranges::find(own.maps, name, &Map::name);
    m_solo.match.map = MapChoice::of(map != own.maps.end() ? *map : nullptr);
}

void TitleMenus::showSoloOptions(const Page& page, std::string& map, const std::vector<std::string>& maps) {
    Ui& ui = page.ui;
    Box body = openPanel(ui, {Screen::Solo, "Start", "Play solo", {620, 628}});
    Box buttons = cutBottom(body, buttonHeight, 10);
    drawRacers(page, cutTop(body, 84, 8), m_solo.bots, uiOf(traitsOf(m_solo.match.mode)));
    chooseMode(ui, cutTop(body, rowHeight, 0), m_solo.match.mode, m_solo.match.floors);
    const ModeTraits& traits = traitsOf(m_solo.match.mode);
    drawParagraph(page.canvas, cutTop(body, 50, 0), pitchOf(traits, m_solo.match.enemies), 18, coinColour);
    if (const auto drawPreview = uiOf(traits).drawPreview) {
        drawPreview(page.canvas, cutTop(body, 48, 12));
    }

    // The panel keeps its size, so that the mode's arrows stay under the mouse.
    const bool takesMap = traits.generator.empty();
    const float pitch = body.height / (3 + real(takesMap) + real(!hasOneFloor(traits)) + real(hasHazards(traits)));
    const auto row = [&] { return cutTop(body, pitch - 6); };
    if (takesMap) {
        m_maps.showRow(ui, row(), map, maps);
    }
    chooseBots(ui, row(), m_solo.bots, mostSoloBots);
    chooseSkill(ui, row(), m_solo.skill);
    if (!hasOneFloor(traits)) {
        chooseFloors(ui, row(), traits, m_solo.match.floors);
    }
    if (hasHazards(traits)) {
        chooseHazards(ui, row(), traits, m_solo.match.enemies, m_solo.match.items);
    }
    const bool entered = textField(ui, "Seed", row(), m_seed,
                                   {map.empty() || !takesMap ? "A new maze each time" : "A new one each time"});

    if (button(ui, "Start", cutLeftHalf(buttons)) || entered) {
        m_solo.match.seed = cleanText(m_seed.text(), maxSeedCharacters);
        page.action(m_solo);
    }
    if (backButton(ui, "Back", buttons)) {
        returnToTitle();
    }
}

} // namespace mazerace::client
