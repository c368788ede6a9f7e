#include "client/ui/screens/community/HeatWait.hpp"

namespace mazerace::client {

bool awaitsOtherHeats(const ClientFrame& frame) {
    return frame.inCupRoom() && frame.cup->stage == CupView::Stage::Racing && !frame.lobby.matchRunning &&
           !frame.lobby.heldBecause.empty() && !frame.matchResults;
}

void showHeatWait(const Page& page, Chat& chat, CommunityPages& community) {
    const Float2 size(760, 580);
    page.ui.page(Screen::HeatWait, chat.open() ? Chat::fieldLabel : "Cup", size + Float2(20, 20));
    Box rest = page.canvas.centred(size.x, size.y);
    drawMenuHints(page.ui, cutBottom(rest, 50, 0).centre() + Float2(0, 6), "Menu");
    Box body = shrunk(drawSection(page.canvas, cutTop(rest, 310, 8), page.frame().lobby.room + " has ended"), 16, 6);
    page.canvas.text("The other heats are still racing", cutTop(body, 36).centre(), {24, coinColour, Align::Centre});
    drawParagraph(page.canvas, cutTop(body, 60),
                  "They run on the same mazes, so the results come when the last one has ended. Stay on the server for "
                  "the next round.",
                  19, ink::plain);
    community.showEntrance(page, "Cup", shrunk(cutBottom(body, buttonHeight), 240, 0));
    drawSpinner(page.canvas, body.centre(), page.ui.seconds());
    chat.showPanel(page, rest, "Cup");
}

} // namespace mazerace::client
