#include "client/ui/screens/menus/RacerRows.hpp"

#include "common/base/Text.hpp"

namespace mazerace::client {

bool RacerRows::show(const Page& page, Box& column) {
    constexpr std::array<const char*, Settings::liveries> colours{"Blue",   "Red",  "Green", "Lilac",
                                                                  "Orange", "Pink", "White", "Teal"};
    Ui& ui = page.ui;
    Settings& settings = page.settings;
    const bool entered = textField(ui, "Name", cutTop(column, rowHeight), m_name, {settings.name});
    if (std::string name = cleanText(m_name.text(), Settings::maxNameCharacters); !name.empty()) {
        settings.name = std::move(name);
    }
    const Box row = cutTop(column, rowHeight);
    choice(ui, "Colour", row, settings.livery, {0, 1, 2, 3, 4, 5, 6, 7},
           [&](int livery) { return std::string(colours.at(static_cast<std::size_t>(livery) % colours.size())); });
    page.canvas.marker(settings.livery, leftOf(row, 112), 8);
    drawRacer(page.canvas, settings.livery, leftOf(row, 150) - Float2(0, 6), 2, ui.seconds());
    return entered;
}

void RacerRows::showWelcome(const Page& page) {
    Box body = openPanel(page.ui, {Screen::Welcome, "Name", "Who is racing?", {600, 480}});
    const Box figure = cutTop(body, 112);
    page.canvas.glow(figure.centre(), {130, 60}, {255, 170, 70, 80});
    drawRacer(page.canvas, page.settings.livery, figure.centre() - Float2(0, 14), 5, page.ui.seconds());
    const bool entered = show(page, body);
    const bool invited = !page.uiState.invitedTo.empty();
    const Box onward = shrunk(cutBottom(body, buttonHeight), 140, 0);
    drawParagraph(page.canvas, body,
                  invited ? "Next you join the game at " + page.uiState.invitedTo + "."
                          : "Other players see these. You can change them in Settings.",
                  19, invited ? coinColour : ink::faint);
    if (button(page.ui, invited ? "Join" : "Continue", onward) || entered || (!invited && page.ui.takeBack())) {
        page.action(action::Introduce{});
    } else if (page.ui.takeBack()) {
        page.action(action::AnswerInvite{false});
    }
}

} // namespace mazerace::client
