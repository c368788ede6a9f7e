#include "client/ui/screens/menus/JoinPage.hpp"

#include "client/ui/Window.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

void drawPing(Canvas& canvas, Box box, float milliseconds) {
    const int bars = 1 + static_cast<int>(milliseconds < 160) + static_cast<int>(milliseconds < 80);
    const std::array colours{ink::alarm, coinColour, exitColour};
    for (int bar = 0; bar < 3; ++bar) {
        const float height = 6 + 5 * real(bar);
        canvas.rectangle({box.right() - 19 + 7 * real(bar), box.centre().y + 8 - height, 5, height},
                         bar < bars ? colours.at(static_cast<std::size_t>(bars - 1)) : faded(ink::faint, 0.3F));
    }
    canvas.text(fmt::format("{:.0f} ms", std::max(1.0F, milliseconds)), rightOf(box, 28),
                {19, ink::plain, Align::Right});
}

void drawServer(Canvas& canvas, const FoundServer& server, Box row) {
    row = shrunk(row, 16, 0);
    const bool answered = server.state == FoundServer::State::Answered;
    const Box ping = cutRight(row, 100);
    const Box players = cutRight(row, 104);
    const std::string address = io::toString(server.address);
    const std::string detail = (answered ? address + "  ·  " : "") + (server.onLan ? "Local network" : "Recent") +
                               (server.needsPassword ? "  ·  Password" : "");
    canvas.text(answered ? server.name : address, leftOf(row) - Float2(0, 10),
                {21, answered ? ink::bright : ink::plain, Align::Left, row.width});
    canvas.text(detail, leftOf(row) + Float2(0, 13), {16, ink::faint, Align::Left, row.width});
    if (answered) {
        canvas.text(fmt::format("{} {}", server.players, server.players == 1 ? "player" : "players"), rightOf(players),
                    {19, ink::plain, Align::Right, players.width});
        drawPing(canvas, ping, server.pingMs);
    } else {
        canvas.text(server.state == FoundServer::State::Asking ? "Asking…" : "No answer", rightOf(ping),
                    {19, ink::faint, Align::Right});
    }
}

} // namespace

bool JoinPage::show(const Page& page) {
    Ui& ui = page.ui;
    Box body = openPanel(ui, {Screen::Join, "Address", "Join a game", {760, 540}});
    Box row = cutTop(body, 44);
    const Box connectButton = cutRight(row, 150);
    const std::string before = m_address.text();
    const bool entered = textField(ui, "Address", row, m_address, {"Paste an invite, or type an address", false});
    if (m_address.text() != before) {
        m_mistake.clear();
    }
    if (button(ui, "Connect", connectButton) || entered) {
        join(page, m_address.text());
    }
    drawParagraph(page.canvas, cutTop(body, 48, 2),
                  m_mistake.empty() ? "An address is like maze.example or 192.168.1.20:7460." : m_mistake, 17,
                  m_mistake.empty() ? ink::faint : ink::alarm);

    Box buttons = shrunk(cutBottom(body, buttonHeight, 12), 130, 0);
    showServers(page, body);
    if (button(ui, "Paste", cutLeftHalf(buttons))) { // For a mouse or a gamepad.
        join(page, clipboardText());
    }
    return backButton(ui, "Back", buttons);
}

void JoinPage::join(const Page& page, const std::string& text) {
    const std::string typed = cleanText(text, text.size());
    if (const Result<Invite> server = parseInvite(typed)) {
        page.action(action::Join{*server});
    } else {
        m_mistake = typed.empty() ? "Type an address first, or pick a server." : capitalised(server.error().message);
        page.ui.play(MenuSound::Error);
    }
}

void JoinPage::showServers(const Page& page, Box box) {
    const std::vector<FoundServer>& servers = page.uiState.servers;
    page.canvas.rectangle(box, faded(ink::brass, 0.05F));
    if (servers.empty()) {
        drawSpinner(page.canvas, box.centre() - Float2(0, 36), page.ui.seconds());
        drawParagraph(page.canvas, {box.left + 130, box.centre().y - 8, box.width - 260, 70},
                      "Games on your network, and servers that you have played on, will be listed here.", 20,
                      ink::faint);
    }
    std::vector<std::string> labels;
    labels.reserve(servers.size());
    for (const FoundServer& server : servers) {
        labels.push_back(io::toString(server.address));
    }
    const auto drawRow = [&](std::size_t index, Box row) { drawServer(page.canvas, servers[index], row); };
    if (const std::optional<std::size_t> chosen = m_list.show(page.ui, box, 55, labels, drawRow)) {
        page.action(action::Join{{{servers[*chosen].address}}});
    }
}

} // namespace mazerace::client
