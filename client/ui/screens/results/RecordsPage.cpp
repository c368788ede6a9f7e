#include "client/ui/screens/results/RecordsPage.hpp"

namespace mazerace::client {
namespace {

/// In the order of RecordsPage::Tab.
constexpr std::array recordsTabNames{"High scores", "Leaderboard", "Bests", "Your matches"};
constexpr auto tabsLabel = "Lists";
constexpr float recordPitch = 34;

void drawCell(Canvas& canvas, const RecordsTable::Cell& cell, Box box, Align align, float size) {
    const float badge = cell.badge.empty() ? 0 : badgeWidth(canvas, cell.badge);
    const float width = std::min(canvas.widthOf(cell.text, size) + 1, box.width - badge - 10);
    const Float2 edge = align == Align::Left ? leftOf(box) : rightOf(box);
    canvas.name(cell.text, align == Align::Centre ? box.centre() : edge, {size, cell.colour, align, width});
    if (!cell.badge.empty()) {
        drawBadge(canvas, cell.badge, leftOf(box, width + 10), cell.colour);
    }
}

void drawCells(Canvas& canvas, const RecordsTable& table, const std::vector<RecordsTable::Cell>& cells, Box row,
               float size) {
    row = shrunk(row, 16, 0);
    float spare = row.width;
    for (const RecordsTable::Column& column : table.columns) {
        spare -= column.width;
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const RecordsTable::Column& column = table.columns.at(index);
        drawCell(canvas, cells[index], cutLeft(row, column.width > 0 ? column.width : spare, 0), column.align, size);
    }
}

std::string recordsHeading(const UiState& uiState) {
    return uiState.frame != nullptr && uiState.sessionKind == SessionKind::Remote
               ? "Records of " + uiState.frame->lobby.server
               : "Records on this computer";
}

} // namespace

RecordsPage::RecordsPage(const std::string& mode) {
    const std::vector<std::string> listed = listedModeNames();
    m_mode = std::ranges::count(listed, mode) > 0 ? mode : listed.front();
    m_tab = tabs().front();
}

bool RecordsPage::show(const Page& page) {
    Ui& ui = page.ui;
    Box body = openPanel(ui, {Screen::Records, tabsLabel, recordsHeading(page.uiState), {900, 704}});
    if (chooseMode(ui, shrunk(cutTop(body, rowHeight), 200, 0), m_mode)) {
        m_asked = false;
        m_list = {};
        m_tab = tabs().front();
        m_feat = 0;
    }
    showTabs(ui, cutTop(body, 42, 4));
    if (m_tab == Tab::HighScores && traitsOf(m_mode).highScores.size() > 1) {
        chooseFeat(ui, cutTop(body, rowHeight, 4));
    }
    Box buttons = cutBottom(body, buttonHeight, 10);

    // Until it has asked, what there is to see is an earlier visit's.
    const RecordsView& latest = page.uiState.frame != nullptr ? page.frame().records : page.uiState.ownRecords;
    const RecordsView view = m_asked && latest.mode == m_mode ? latest : RecordsView{};
    if (!std::exchange(m_asked, true)) {
        page.action(action::SeeRecords{m_mode});
    }
    if (view.records) {
        showTable(page, body, tableOf(*view.records));
    } else if (view.problem.empty()) {
        drawSpinner(page.canvas, body.centre(), ui.seconds());
    } else {
        Box words = shrunk(body, 60, 80);
        page.canvas.text("The records cannot be shown", cutTop(words, 50).centre(), {26, ink::alarm, Align::Centre});
        drawParagraph(page.canvas, words, capitalised(view.problem), 21, ink::plain);
    }

    buttons = shrunk(buttons, view.problem.empty() ? 300 : 174, 0);
    if (!view.problem.empty() && button(ui, "Try again", cutLeftHalf(buttons))) {
        m_asked = false;
    }
    return backButton(ui, "Back", buttons);
}

std::vector<RecordsPage::Tab> RecordsPage::tabs() const {
    if (traitsOf(m_mode).highScores.empty()) {
        return {Tab::Leaderboard, Tab::Bests, Tab::Recent};
    }
    return {Tab::HighScores, Tab::Leaderboard, Tab::Bests, Tab::Recent};
}

RecordsTable RecordsPage::tableOf(const protocol::Records& records) const {
    const ModeTraits& traits = traitsOf(m_mode);
    switch (m_tab) {
    case Tab::HighScores:
        return highScoresTable(records, traits.highScores[m_feat]);
    case Tab::Leaderboard:
        return leaderboardTable(records, traits);
    case Tab::Bests:
        return bestsTable(records, traits);
    case Tab::Recent:
        break;
    }
    return recentTable(records, traits);
}

/// The tabs are one widget, so that Up from a list cannot land on another list's tab.
void RecordsPage::showTabs(Ui& ui, Box row) {
    const WidgetState touch = ui.touch(tabsLabel, row);
    const std::vector<Tab> offered = tabs();
    const float pitch = (row.width + 6) / real(offered.size());
    auto place = static_cast<std::size_t>(std::ranges::find(offered, m_tab) - offered.begin());
    const bool sideways = touch.focused || ui.focused().starts_with("Row ");
    if (touch.clicked) {
        place = static_cast<std::size_t>(floored((ui.pointer().x - row.left) / pitch));
    } else if (touch.pressed || (sideways && ui.take(Command::Kind::Right))) {
        ++place;
    } else if (sideways && ui.take(Command::Kind::Left)) {
        place += offered.size() - 1;
    }
    if (const Tab chosen = offered[place % offered.size()]; std::exchange(m_tab, chosen) != chosen) {
        m_list = {};
        ui.focus(tabsLabel);
        ui.play(MenuSound::Move);
    }

    Canvas& canvas = ui.canvas();
    for (const Tab each : offered) {
        const Box tab = cutLeft(row, pitch - 6, 6);
        const bool open = each == m_tab;
        drawPlate(canvas, tab, {open && touch.focused, open || (touch.hovered && tab.contains(ui.pointer()))});
        canvas.text(recordsTabNames.at(static_cast<std::size_t>(each)), tab.centre(),
                    {22, open ? ink::bright : ink::faint, Align::Centre});
        if (open && touch.focused) {
            canvas.star(leftOf(tab, 20), 8, 3, 0.5F, coinColour, -0.25F);
            canvas.star(rightOf(tab, 20), 8, 3, 0.5F, coinColour, 0.25F);
        } else if (open) {
            canvas.rectangle({tab.left + 1, tab.bottom() - 3, tab.width - 2, 3}, coinColour);
        }
    }
}

void RecordsPage::chooseFeat(Ui& ui, Box row) {
    const auto feats = traitsOf(m_mode).highScores;
    if (const int step = stepper(ui, "Table", row, capitalised(std::string(feats[m_feat]))); step != 0) {
        m_feat = (m_feat + (step > 0 ? 1 : feats.size() - 1)) % feats.size();
        m_list = {};
    }
}

void RecordsPage::showTable(const Page& page, Box box, const RecordsTable& table) {
    Canvas& canvas = page.canvas;
    if (!table.note.empty()) {
        canvas.text(table.note, cutBottom(box, 26, 0).centre(), {17, ink::faint, Align::Centre, box.width});
    }
    if (table.rows.empty()) {
        canvas.glow(box.centre() - Float2(0, 44), {130, 60}, {255, 170, 70, 70});
        drawRacer(canvas, page.settings.livery, box.centre() - Float2(0, 60), 4, page.ui.seconds());
        drawParagraph(canvas, {box.left + 140, box.centre().y, box.width - 280, 100}, table.whenEmpty, 21, ink::plain);
        return;
    }
    // The columns keep clear of the scroll bar, whether or not there is one.
    const float width = box.width - 14;
    std::vector<RecordsTable::Cell> headings;
    headings.reserve(table.columns.size());
    for (const RecordsTable::Column& column : table.columns) {
        headings.push_back({column.heading, ink::faint});
    }
    drawCells(canvas, table, headings, {box.left, cutTop(box, 32, 0).top, width, 32}, 16);

    std::vector<std::string> labels;
    labels.reserve(table.rows.size());
    for (const RecordsTable::Row& row : table.rows) {
        labels.push_back(row.label);
    }
    m_list.show(page.ui, box, recordPitch, labels, [&](std::size_t index, Box row) {
        if (table.rows[index].own) {
            const Rgba own = liveryColour(page.settings.livery);
            canvas.rectangle(shrunk(row, 1, 1), faded(own, 0.16F));
            canvas.rectangle({row.left + 1, row.top + 1, 4, row.height - 2}, own);
        }
        drawCells(canvas, table, table.rows[index].cells, {row.left, row.top, width, row.height}, 20);
    });
}

} // namespace mazerace::client
