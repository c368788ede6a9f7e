#include "client/ui/screens/community/CupPage.hpp"

#include "client/look/words/TextFormat.hpp"
#include "client/ui/screens/Dialogs.hpp"
#include "client/ui/screens/community/CupWording.hpp"

namespace mazerace::client {
namespace {

struct CupCells {
    std::string place;
    std::string name;
    std::string seed;
    std::string room;
    std::string points;
    std::string outcome;
};

void drawCupCells(Canvas& canvas, Box row, const CupCells& cells, float size, Rgba colour, bool own = false) {
    canvas.text(cells.place, rightOf(cutLeft(row, 58, 18)), {size, colour, Align::Right});
    Box name = cutLeft(row, 290);
    if (own) {
        const Box badge = cutRight(name, badgeWidth(canvas, "You"));
        drawBadge(canvas, "You", leftOf(badge), coinColour);
    }
    canvas.name(cells.name, leftOf(name), {size, colour, Align::Left, name.width});
    canvas.text(cells.seed, rightOf(cutLeft(row, 50, 24)), {size, colour, Align::Right});
    canvas.text(cells.room, leftOf(cutLeft(row, 200, 6)), {size, colour, Align::Left, 200});
    canvas.text(cells.points, rightOf(cutLeft(row, 60, 24)), {size, colour, Align::Right});
    canvas.text(cells.outcome, leftOf(row), {size, colour, Align::Left, row.width});
}

void drawCupRow(Canvas& canvas, Box box, const CupView& cup, const CupView::Row& row) {
    const bool raced = row.outcome != CupView::Outcome::Pending && row.outcome != CupView::Outcome::NoShow;
    const Rgba others = row.outcome <= CupView::Outcome::Won ? ink::bright : ink::faint;
    drawCupCells(canvas, box,
                 {row.rank > 0 ? std::to_string(row.rank) : "–", row.name,
                  row.round > 0 ? std::to_string(row.seed) : "", row.room, raced ? std::to_string(row.points) : "",
                  cupOutcomeText(cup, row)},
                 19, row.you ? coinColour : others, row.you);
}

struct WayIntoCup {
    std::string label;
    protocol::Request request;
};

std::optional<WayIntoCup> wayIntoCup(const ClientFrame& frame) {
    if (!frame.cup) {
        return std::nullopt;
    }
    const CupView& cup = *frame.cup;
    if (cup.stage == CupView::Stage::SigningUp) {
        return WayIntoCup{cup.own() != nullptr ? "Withdraw" : "Sign up", protocol::CupSignUp{cup.own() == nullptr}};
    }
    if (const std::string room = cup.roomToRace();
        !room.empty() && (room != frame.lobby.room || frame.lobby.spectating)) {
        return WayIntoCup{"Go to my heat", protocol::JoinRoom{room}};
    }
    if (const std::string room = cup.roomToWatch(); !room.empty() && room != frame.lobby.room) {
        return WayIntoCup{"Watch the final", protocol::JoinRoom{room, true}};
    }
    return std::nullopt;
}

} // namespace

bool CupPage::show(const Page& page) {
    const std::optional<protocol::CommandAnswer>& answer = page.frame().answer;
    // What succeeds shows in the table.
    if (answer && std::exchange(m_awaitsAnswer, false) && !answer->done && !answer->lines.empty()) {
        page.ui.notify(answer->lines.front());
        page.ui.play(MenuSound::Error);
    }
    if (m_place == Place::Table) {
        return showCup(page);
    }
    if (m_place == Place::Opening) {
        showOpening(page);
    } else if (const std::optional<bool> yes = showCancelCupQuestion(page)) {
        if (*yes) {
            send(page, {"cup-cancel"});
        }
        m_place = Place::Table;
    }
    return false;
}

void CupPage::send(const Page& page, protocol::Command command) {
    page.request(std::move(command));
    m_awaitsAnswer = true;
}

bool CupPage::showCup(const Page& page) {
    const ClientFrame& frame = page.frame();
    const std::optional<CupView>& cup = frame.cup;
    const std::optional<WayIntoCup> way = wayIntoCup(frame);
    const bool leavesMatch = way && frame.scene && std::holds_alternative<protocol::JoinRoom>(way->request);
    // The first Enter must not give up a place, in the cup or in a match.
    const bool inviting = way && way->label != "Withdraw" && !leavesMatch;
    Box body = openPanel(page.ui, {Screen::Cup, inviting ? way->label : "Back", cup ? cup->name : "Cup", {920, 640}});
    if (std::exchange(m_wayLabel, way ? way->label : "") == page.ui.focused() && m_wayLabel != page.ui.focused()) {
        page.ui.focus(way && !leavesMatch ? way->label : "Back");
    }
    Box buttons = cutBottom(body, buttonHeight, 8);
    if (cup) {
        const auto line = [&](const std::string& text, float size, Rgba colour) {
            page.canvas.text(text, cutTop(body, size + 8, 2).centre(), {size, colour, Align::Centre, body.width});
        };
        line(cupStageText(*cup), 24, cup->stage == CupView::Stage::Cancelled ? ink::alarm : coinColour);
        line(cupRulesText(*cup), 17, ink::plain);
        line(cupFortuneText(*cup) + (leavesMatch ? " Changing rooms leaves your match." : ""), 19, exitColour);
        showTable(page, body, *cup);
    } else {
        drawParagraph(page.canvas, body, "This server has no cup at the moment.", 21, ink::faint);
    }

    const Box back = cutRight(buttons, 170);
    if (const Box first = cutLeft(buttons, 240); way && button(page.ui, way->label, first)) {
        page.request(way->request);
    }
    if (frame.lobby.moderator) {
        showModeratorButtons(page, buttons);
    }
    return backButton(page.ui, "Back", back);
}

void CupPage::showTable(const Page& page, Box box, const CupView& cup) {
    if (cup.rows.empty()) {
        drawParagraph(page.canvas, box, cup.over() ? "Nobody signed up." : "Nobody has signed up yet.", 21, ink::faint);
        return;
    }
    if (const CupView::Row* own = cup.own()) {
        if (const auto row = static_cast<std::size_t>(own - cup.rows.data()); std::exchange(m_ownRow, row) != row) {
            m_table.follow(row);
        }
    }
    drawCupCells(page.canvas, cutTop(box, 28, 2),
                 {"Place", countText(std::ssize(cup.rows), "entrant"), "Seed", "Room", "Points", ""}, 16, ink::faint);
    m_table.show(page.ui, "Table", box, 31, cup.rows.size(),
                 [&](std::size_t index, Box row) { drawCupRow(page.canvas, row, cup, cup.rows[index]); });
}

void CupPage::showModeratorButtons(const Page& page, Box row) {
    const std::optional<CupView>& cup = page.frame().cup;
    const Box first = cutLeftHalf(row);
    if (!cup || cup->over()) {
        m_place = button(page.ui, "Open a cup", row) ? Place::Opening : m_place;
        return;
    }
    if (cup->stage != CupView::Stage::Racing && button(page.ui, "Start now", first)) {
        send(page, {"cup-start"});
    }
    m_place = button(page.ui, "Cancel the cup", row) ? Place::Cancelling : m_place;
}

void CupPage::showOpening(const Page& page) {
    Ui& ui = page.ui;
    Box body = openPanel(ui, {Screen::OpenCup, "Name", "Open a cup", {700, 350}});
    if (textField(ui, "Name", cutTop(body, rowHeight), m_name, {"Cup"})) {
        ui.focus("Sign-ups last");
    }
    choice(ui, "Sign-ups last", cutTop(body, rowHeight), m_signUpMinutes, {0, 1, 2, 5, 10, 30, 60, 120},
           [](int minutes) { return minutes == 0 ? "The usual" : countText(minutes, "minute"); });
    Box buttons = cutBottom(body, buttonHeight);
    drawParagraph(page.canvas, body,
                  "A cup that the host has set up under that name brings its own rules. Any other has the server’s.",
                  19, ink::faint);
    const bool opened = button(ui, "Open", cutLeftHalf(buttons));
    if (opened) {
        send(page, {.name = "cup-open",
                    .target = cleanText(m_name.text(), protocol::maxServerNameCharacters),
                    .seconds = m_signUpMinutes * 60});
    }
    if (backButton(ui, "Back", buttons) || opened) {
        m_place = Place::Table;
    }
}

} // namespace mazerace::client
