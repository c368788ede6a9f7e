#include "client/ui/screens/Dialogs.hpp"

namespace mazerace::client {
namespace {

constexpr std::size_t longestProblem = 1200;

void showWayOut(const Page& page, const std::string& label, Box box) {
    if (backButton(page.ui, label, box)) {
        page.action(action::Leave{});
    }
}

/// In fours, which are easier to compare by eye.
void drawFingerprint(Canvas& canvas, Box row, const char* label, std::string_view fingerprint, Rgba colour) {
    canvas.rectangle(row, faded(ink::brass, 0.12F));
    canvas.text(label, leftOf(cutLeft(row, 150), 16), {19, ink::faint});
    for (std::size_t at = 0; at < fingerprint.size() && row.width > 50; at += 4) {
        canvas.text(fingerprint.substr(at, 4), leftOf(cutLeft(row, 66, 0)), {22, colour});
    }
}

const char* failureHeading(const ClientFrame& frame) {
    if (frame.refusal == protocol::Refusal::Reason::Kicked) {
        return "You were removed";
    }
    if (frame.refusal == protocol::Refusal::Reason::ShuttingDown && frame.lobby.hosted) {
        return "The host has ended the game";
    }
    if (frame.refusal == protocol::Refusal::Reason::NotAllowed) {
        return "You are not on the list";
    }
    return frame.refusal == protocol::Refusal::Reason::Banned ? "You are banned" : "The torch has gone out";
}

/// Esc and the first Enter both mean no.
std::optional<bool> showQuestion(const Page& page, Screen screen, const char* question, const std::string& detail,
                                 const char* yesLabel, const char* noLabel = "Stay") {
    Box body = openPanel(page.ui, {screen, noLabel, question, {640, 300}});
    drawParagraph(page.canvas, cutTop(body, 116), detail, 21, ink::plain);
    Box buttons = cutBottom(body, buttonHeight);
    const bool stay = backButton(page.ui, noLabel, cutLeftHalf(buttons));
    const bool yes = button(page.ui, yesLabel, buttons);
    return stay || yes ? std::optional(yes) : std::nullopt;
}

const char* whyWaiting(const ClientFrame& frame) {
    if (frame.awaitingRestart) {
        return "It has shut down. If it comes back within five minutes, you go straight back in.";
    }
    return frame.lobby.spectating
               ? "The server has stopped answering."
               : "The server has stopped answering. It keeps your place and all you carry for a minute.";
}

void showCastersOnly(const Page& page) {
    Box body = openPanel(page.ui, {Screen::CastersOnly, "See the rooms", "Only casters may watch here", {700, 330}});
    drawParagraph(page.canvas, cutTop(body, 140),
                  "This server shows its matches only to those who have its caster token. If you were given it, start "
                  "the game with --caster-token. You can still race without it.",
                  21, ink::plain);
    Box buttons = cutBottom(body, buttonHeight);
    if (button(page.ui, "See the rooms", cutLeftHalf(buttons))) {
        page.action(action::Retry{});
    }
    showWayOut(page, "Back", buttons);
}

} // namespace

void showConnecting(const Page& page) {
    Box body = openPanel(page.ui, {Screen::Connecting, "Cancel", "Connecting", {560, 290}});
    const std::string& address = page.frame().address;
    page.canvas.text(page.uiState.sessionKind == SessionKind::Remote ? address : "Lighting the torches",
                     cutTop(body, 40).centre(), {24, ink::plain, Align::Centre, body.width});
    drawSpinner(page.canvas, cutTop(body, 54).centre(), page.ui.seconds());
    showWayOut(page, "Cancel", shrunk(cutBottom(body, buttonHeight), 130, 0));
}

void showReconnecting(const Page& page) {
    // Keys that were meant for the race must not end it, so neither Esc nor the first Enter leaves.
    const Float2 size(580, 310);
    const bool restart = page.frame().awaitingRestart;
    page.ui.page(restart ? Screen::Restarting : Screen::Reconnecting, "Keep waiting", size + Float2(20, 20));
    Box body = shrunk(drawSection(page.canvas, page.canvas.centred(size.x, size.y),
                                  restart ? "Waiting for the server to restart…" : "Reconnecting…"),
                      16, 10);
    drawParagraph(page.canvas, cutTop(body, 76), whyWaiting(page.frame()), 21, ink::plain);
    drawSpinner(page.canvas, cutTop(body, 60).centre(), page.ui.seconds());
    Box buttons = cutBottom(body, buttonHeight);
    button(page.ui, "Keep waiting", cutLeftHalf(buttons));
    if (button(page.ui, "Leave", buttons)) {
        page.action(action::Leave{});
    }
    if (page.ui.takeBack()) {
        page.ui.focus("Leave");
    }
}

void showKeyChanged(const Page& page) {
    const ClientFrame& frame = page.frame();
    Box body =
        openPanel(page.ui, {Screen::KeyChanged, "Go back", "This server’s key has changed", {780, 430}, ink::alarm});
    page.canvas.text(frame.address, cutTop(body, 34).centre(), {24, ink::bright, Align::Centre, body.width});
    drawParagraph(page.canvas, cutTop(body, 96),
                  "Either the server was reinstalled, or someone is impersonating it. "
                  "Ask whoever runs it for its fingerprint, and go on only if that is the one offered now.",
                  21, ink::plain);
    drawFingerprint(page.canvas, cutTop(body, rowHeight), "Remembered", frame.keyChange.remembered, ink::plain);
    drawFingerprint(page.canvas, cutTop(body, rowHeight), "Offered now", frame.keyChange.offered, coinColour);
    Box buttons = cutBottom(body, buttonHeight);
    if (button(page.ui, "Trust the new key", cutLeftHalf(buttons))) {
        page.action(action::AcceptKey{});
    }
    showWayOut(page, "Go back", buttons);
}

void showPasswordPrompt(const Page& page, TextEdit& password) {
    Box body = openPanel(page.ui, {Screen::Password, "Password", "This server has a password", {620, 310}});
    const bool wrong = page.uiState.passwordGiven;
    page.canvas.text(wrong ? "That was not it. Try again." : "Ask whoever runs " + page.frame().address,
                     cutTop(body, 40, 12).centre(), {21, wrong ? ink::alarm : ink::plain, Align::Centre, body.width});
    const bool entered = textField(page.ui, "Password", cutTop(body, 44), password, {"Password", false});
    Box buttons = cutBottom(body, buttonHeight);
    if (button(page.ui, "Connect", cutLeftHalf(buttons)) || entered) {
        page.action(action::Retry{password.text()});
    }
    showWayOut(page, "Back", buttons);
}

void showFailure(const Page& page) {
    const ClientFrame& frame = page.frame();
    if (frame.refusal == protocol::Refusal::Reason::CastersOnly) {
        showCastersOnly(page);
        return;
    }
    // A problem that begins with the server's address keeps that address's spelling.
    const bool namesServer = !frame.address.empty() && frame.problem.starts_with(frame.address);
    const std::string problem = (namesServer ? frame.problem : capitalised(frame.problem)).substr(0, longestProblem);
    page.canvas.fit(1, Canvas::usualUnits); // Or the height and the page's scale could chase each other.
    const float textHeight = 41 + 29 * real(page.canvas.wrap(problem, 21, 620).size());
    Box body = openPanel(page.ui, {Screen::Failed, "Back", failureHeading(frame), {700, 186 + textHeight}, ink::alarm});
    drawParagraph(page.canvas, cutTop(body, textHeight), problem, 21, ink::plain);

    Box buttons = cutBottom(body, buttonHeight);
    if (frame.refusal == protocol::Refusal::Reason::NotAllowed &&
        button(page.ui, "Copy identity", cutLeft(buttons, 240))) {
        page.ui.copy(page.uiState.identity);
    }
    if (page.uiState.sessionKind != SessionKind::Remote || frame.refusal == protocol::Refusal::Reason::Banned) {
        buttons = shrunk(buttons, 190, 0);
    } else if (button(page.ui, "Try again", cutLeftHalf(buttons))) {
        page.action(action::Retry{});
    }
    showWayOut(page, "Back", buttons);
}

std::optional<bool> showEndGameQuestion(const Page& page) {
    return showQuestion(
        page, Screen::EndGame, "End the game for everyone?",
        page.frame().lobby.matchRunning
            ? "This computer is the server. If you leave, the match stops and your friends are disconnected."
            : "This computer is the server. If you leave, your friends are disconnected.",
        "End the game");
}

std::optional<bool> showEndMatchQuestion(const Page& page) {
    const bool loss = page.frame().lobby.unratedBecause.empty() && page.frame().scene;
    return showQuestion(page, Screen::EndMatch, "End the match for everyone?",
                        std::string("You all go back to the lobby, and nobody wins.") +
                            (loss ? " It is rated, and ending it counts as leaving it." : ""),
                        "End the match");
}

std::optional<bool> showRestartQuestion(const Page& page) {
    return showQuestion(page, Screen::Restart, "Start a new run?",
                        "All that you have done since the last checkpoint is lost.", "Restart");
}

std::optional<bool> showBanQuestion(const Page& page, const std::string& detail) {
    return showQuestion(page, Screen::Ban, "Ban them?", detail, "Ban", "Back");
}

std::optional<bool> showCancelCupQuestion(const Page& page) {
    return showQuestion(page, Screen::CancelCup, "Cancel the cup?", "Its heats stop, and nobody wins.",
                        "Cancel the cup", "Back");
}

void showInviteQuestion(const Page& page) {
    const char* cost = page.frame().lobby.matchRunning ? "leave this match" : "leave this room";
    if (page.uiState.sessionKind == SessionKind::Hosting) {
        cost = "end the game that you are hosting";
    }
    const std::string detail =
        fmt::format("A link invites you to {}. To go there, you {}.", page.uiState.invitedTo, cost);
    if (const std::optional<bool> yes = showQuestion(page, Screen::Invite, "Join another game?", detail, "Join")) {
        page.action(action::AnswerInvite{*yes});
    }
}

void showTutorialEnd(const Page& page) {
    const std::vector<ResultRow>& rows = page.frame().matchResults->rows;
    const bool escaped =
        std::ranges::any_of(rows, [](const ResultRow& row) { return row.self && row.floorsFinished > 0; });
    Box body = openPanel(
        page.ui, {Screen::TutorialEnd, "Race the bots", escaped ? "You found the way out" : "Time is up", {700, 380}});
    const Box figure = cutTop(body, 104);
    page.canvas.glow(figure.centre(), {130, 60}, {255, 170, 70, 80});
    drawRacer(page.canvas, page.settings.livery, figure.centre() - Float2(0, 14), 5, page.ui.seconds());
    drawParagraph(page.canvas, shrunk(cutTop(body, 76), 40, 0),
                  "In a real race the first one out scores most, and the rest have 20 seconds. Enough coins score a "
                  "point even without a finish, and the last floor counts double.",
                  19, ink::plain);
    Box buttons = cutBottom(body, buttonHeight);
    if (button(page.ui, "Race the bots", cutLeft(buttons, 270))) {
        page.action(action::PlaySolo{.skill = "easy"});
    }
    if (button(page.ui, "Once more", cutLeftHalf(buttons))) {
        page.action(action::PlayTutorial{});
    }
    showWayOut(page, "Main menu", buttons);
}

} // namespace mazerace::client
