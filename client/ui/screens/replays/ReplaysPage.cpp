#include "client/ui/screens/replays/ReplaysPage.hpp"

#include "client/look/words/TextFormat.hpp"
#include "client/ui/screens/replays/GhostLook.hpp"
#include "client/ui/screens/replays/ReplayRows.hpp"

namespace mazerace::client {
namespace {

constexpr std::string_view listLabelStart = "Replay ";
constexpr float choicePitch = 42;

void refuse(const Page& page, const std::string& reason) {
    page.ui.notify(capitalised(reason));
    page.ui.play(MenuSound::Error);
}

void drawEmptyList(const Page& page, Box box, const std::string& words) {
    page.canvas.glow(box.centre() - Float2(0, 44), {130, 60}, {255, 170, 70, 70});
    drawRacer(page.canvas, page.settings.livery, box.centre() - Float2(0, 60), 4, page.ui.seconds());
    drawParagraph(page.canvas, {box.left + 70, box.centre().y, box.width - 140, 100}, words, 21, ink::plain);
}

/// A path that is too long loses its start, since its end says more.
void showFolderPath(const Page& page, Box row, const std::string& folder) {
    if (button(page.ui, "Copy path", cutRight(row, 124))) {
        page.ui.copy(folder);
    }
    page.canvas.text("Kept in", leftOf(cutLeft(row, 62), 4), {17, ink::faint});
    const std::string path = shownPath(folder);
    std::string shown = path;
    for (std::size_t slash = path.find('/', 1);
         slash != std::string::npos && page.canvas.widthOf(shown, 17) > row.width; slash = path.find('/', slash + 1)) {
        shown = "…" + path.substr(slash);
    }
    page.canvas.text(shown, leftOf(row), {17, ink::plain, Align::Left, row.width});
}

float choicesHeight(std::size_t count) {
    return choicePitch * real(std::clamp<std::size_t>(count, 1, 9));
}

ReplaySummary asGhosts(ReplaySummary summary, const Settings& player) {
    std::vector<protocol::Racer> roster;
    std::ranges::transform(summary.runners, std::back_inserter(roster), &ReplaySummary::Runner::who);
    for (ReplaySummary::Runner& runner : summary.runners) {
        runner.who = ghostLook(runner.who, roster, player);
    }
    return summary;
}

} // namespace

bool ReplaysPage::show(const Page& page) {
    if (const auto& latest = page.uiState.replays.listing; latest && std::exchange(m_listing, latest) != latest) {
        const auto chosen = std::ranges::find(latest->files, m_chosen, &ReplayListing::File::name);
        if (chosen != latest->files.end()) {
            m_list.follow(static_cast<std::size_t>(chosen - latest->files.begin()));
        }
    }
    if (m_place == Place::List) {
        return showFolder(page);
    }
    if (m_place == Place::Ghosts) {
        showGhosts(page);
    } else {
        showBests(page);
    }
    return false;
}

std::string ReplaysPage::listLabel() const {
    return std::string(listLabelStart) + m_chosen;
}

const ReplaySummary* ReplaysPage::chosenSummary(const Page& page) const {
    const auto found = page.uiState.replays.summaries.find(m_chosen);
    return found != page.uiState.replays.summaries.end() ? found->second.get() : nullptr;
}

bool ReplaysPage::showFolder(const Page& page) {
    Ui& ui = page.ui;
    Box body = openPanel(ui, {Screen::Replays, listLabel(), "Replays", {900, 650}});
    Box buttons = cutBottom(body, buttonHeight, 4);
    if (!m_listing) {
        // With no widget yet, the list has the focus when it comes.
        drawSpinner(page.canvas, body.centre(), ui.seconds());
        page.action(action::SeeReplays{});
        return ui.takeBack();
    }
    const Box folder = cutTop(body, 34, 8);
    if (m_listing->files.empty()) {
        page.action(action::SeeReplays{});
        drawEmptyList(page, body,
                      m_listing->problem.empty()
                          ? "There are no replays yet. Solo play and the games that you host are recorded here, and "
                            "you can copy in .mzr files from a server’s page."
                          : capitalised(m_listing->problem));
        buttons = shrunk(buttons, 300, 0);
        ui.focus(ui.focused().empty() ? "Back" : ui.focused());
    } else {
        const Box note = cutBottom(body, 30, 0);
        showFiles(page, body);
        showActions(page, note, buttons);
    }
    const bool back = backButton(ui, "Back", buttons);
    showFolderPath(page, folder, m_listing->folder);
    return back;
}

void ReplaysPage::showFiles(const Page& page, Box box) {
    Ui& ui = page.ui;
    const std::vector<ReplayListing::File>& files = m_listing->files;
    const auto& summaries = page.uiState.replays.summaries;
    m_chosen = files[std::min(m_list.chosen(), files.size() - 1)].name;
    if (ui.focused().empty() || ui.focused().starts_with(listLabelStart)) {
        ui.focus(listLabel()); // The label changes with the choice.
    }
    action::SeeReplays inSight;
    const bool pressed = m_list.show(ui, listLabel(), box, 57, files.size(), [&](std::size_t index, Box row) {
        const auto summary = summaries.find(files[index].name);
        drawReplayRow(page.canvas, files[index], summary != summaries.end() ? summary->second.get() : nullptr, row);
        inSight.names.push_back(files[index].name);
    });
    m_chosen = files[m_list.chosen()].name;
    inSight.names.insert(inSight.names.begin(), m_chosen);
    page.action(std::move(inSight));
    if (pressed) {
        watchChosen(page);
    }
    if (ui.focused().starts_with(listLabelStart) && (ui.take(Command::Kind::Left) || ui.take(Command::Kind::Right))) {
        ui.focus("Race ghosts");
        ui.play(MenuSound::Move);
    }
}

void ReplaysPage::watchChosen(const Page& page) const {
    if (const ReplaySummary* summary = chosenSummary(page); summary != nullptr && !summary->problem.empty()) {
        refuse(page, summary->problem);
    } else {
        page.action(action::WatchReplay{m_chosen});
    }
}

void ReplaysPage::showActions(const Page& page, Box note, Box& buttons) {
    const ReplaySummary* summary = chosenSummary(page);
    const Box position = cutRight(note, 150);
    page.canvas.text(fmt::format("{} of {}", m_list.chosen() + 1, m_listing->files.size()), rightOf(position, 4),
                     {16, ink::faint, Align::Right});
    const bool outdated = summary != nullptr && !summary->notRaceableBecause.empty();
    const std::string& remark = outdated ? summary->notRaceableBecause : m_listing->problem;
    page.canvas.text(remark.empty() ? shownPath(m_chosen) : capitalised(remark), leftOf(note, 4),
                     {16, remark.empty() ? ink::faint : coinColour, Align::Left, note.width});

    if (button(page.ui, "Watch", cutLeft(buttons, 190))) {
        watchChosen(page);
    }
    if (button(page.ui, "Race ghosts", cutLeft(buttons, 230))) {
        if (summary == nullptr) {
            refuse(page, "it is still being read");
        } else if (outdated || !summary->problem.empty()) {
            refuse(page, summary->problem + summary->notRaceableBecause);
        } else {
            m_raced = asGhosts(*summary, page.settings);
            m_choices = {};
            m_place = Place::Ghosts;
        }
    }
    if (button(page.ui, "Race your best", cutLeft(buttons, 250))) {
        m_choices = {};
        m_place = Place::Bests;
    }
}

void ReplaysPage::showGhosts(const Page& page) {
    const std::vector<ReplaySummary::Runner>& runners = m_raced.runners;
    std::vector<std::string> labels{"Everyone"};
    for (const ReplaySummary::Runner& runner : runners) {
        labels.push_back(fmt::format("Ghost {}: {}", labels.size(), runner.who.name));
    }
    Box body =
        openPanel(page.ui, {Screen::Ghosts, labels.front(), "Race ghosts", {640, 226 + choicesHeight(labels.size())}});
    page.canvas.text("The same mazes, against those who ran them.", cutTop(body, 28, 14).centre(),
                     {19, ink::faint, Align::Centre, body.width});
    const Box back = cutBottom(body, buttonHeight, 12);
    const auto chosen = m_choices.show(page.ui, body, choicePitch, labels, [&](std::size_t index, Box row) {
        if (index > 0) {
            drawRunnerRow(page.canvas, runners[index - 1], row);
            return;
        }
        page.canvas.text("Everyone", leftOf(row, 16), {21, ink::bright});
        page.canvas.text(countText(std::ssize(runners), "ghost"), rightOf(row, 16), {19, ink::plain, Align::Right});
    });
    if (chosen) {
        page.action(
            action::RaceGhosts{m_chosen, *chosen > 0 ? std::optional(runners[*chosen - 1].seat) : std::nullopt});
    }
    if (backButton(page.ui, "Back", shrunk(back, 170, 0)) || chosen) {
        m_place = Place::List;
    }
}

void ReplaysPage::showBests(const Page& page) {
    const std::vector<ReplayListing::Best>& bests = m_listing->bests;
    std::vector<std::string> labels;
    labels.reserve(bests.size());
    for (const ReplayListing::Best& best : bests) {
        labels.push_back(fmt::format("Best {}: {}", labels.size() + 1, best.feat.name));
    }
    Box body = openPanel(page.ui, {Screen::Bests,
                                   bests.empty() ? "Back" : labels.front(),
                                   "Race your best",
                                   {900, 226 + (bests.empty() ? 200 : choicesHeight(bests.size()))}});
    const Box back = cutBottom(body, buttonHeight, 12);
    if (bests.empty()) {
        drawEmptyList(
            page, body,
            "You have no bests yet. Find the exit of a floor, with items off, in a match whose seed nobody chose.");
    } else {
        page.canvas.text("Run the match that set it again, against your own ghost.", cutTop(body, 28, 14).centre(),
                         {19, ink::faint, Align::Centre, body.width});
    }
    const auto chosen = m_choices.show(page.ui, body, choicePitch, labels, [&](std::size_t index, Box row) {
        drawBestRow(page.canvas, bests[index], row);
    });
    const bool racing = chosen && bests[*chosen].date;
    if (racing) {
        page.action(action::RaceGhosts{bests[*chosen].file, bests[*chosen].seat});
    } else if (chosen) {
        refuse(page, "its replay is no longer in the folder, or has been renamed");
    }
    if (backButton(page.ui, "Back", shrunk(back, 220, 0)) || racing) {
        m_place = Place::List;
    }
}

} // namespace mazerace::client
