#include "client/ui/watch/ScoreboardPanel.hpp"

#include "client/look/words/StandingsRows.hpp"

namespace mazerace::client {
namespace {

constexpr float boardPitch = 30;

std::string whatIsComing(const ClientFrame& frame, const ModeTraits& traits, const mazerace::Stage& stage) {
    const std::string_view floor = traits.floorWord;
    const LobbyView& lobby = frame.lobby;
    if (frame.inCupRoom() && !frame.cup->isFinal) {
        return "A heat’s mazes are secret, so you see only the scores.";
    }
    if (lobby.out) {
        return lobby.delayed ? fmt::format("You are out. You will see this {} once it has ended.", floor)
                             : "You are out. The results come when the others are, too.";
    }
    if (lobby.spectating) {
        return fmt::format("So that nobody can be told the way, you will see this {} once it has ended.", floor);
    }
    return stage.isLastFloor() ? "You join the next match, once this one has ended."
                               : fmt::format("You join at the next {}.", floor);
}

void drawBoardRow(Canvas& canvas, Box line, const StandingsRow& row, const ModeTraits& traits) {
    const auto& [coins, progress, points] = row.cells;
    canvas.marker(row.livery, cutLeft(line, 34, 0).centre(), 8);
    canvas.text(points.text, rightOf(cutRight(line, 90, 0), 8), {20, points.colour, Align::Right});
    canvas.text(progress.text, rightOf(cutRight(line, 100, 0)), {19, progress.colour, Align::Right});
    const Float2 coinsEnd = rightOf(cutRight(line, 90, 0));
    if (const auto drawPips = uiOf(traits).drawCoinPips) {
        drawPips(canvas, row.coins, coinsEnd, 1);
    } else {
        canvas.text(coins.text, coinsEnd, {19, coins.colour, Align::Right});
    }
    canvas.name(row.name, leftOf(line), {20, row.opacity < 1 ? ink::faint : ink::plain, Align::Left, line.width});
}

void drawBoardRows(Canvas& canvas, Box box, const protocol::Scoreboard& board, const ModeTraits& traits) {
    Box heading = cutTop(box, 22, 0);
    for (const auto& [text, width] :
         {std::pair<std::string, float>("Points", 90), {"", 100}, {headingOf(traits.coinWord), 90}}) {
        canvas.text(text, rightOf(cutRight(heading, width, 0), 4), {15, ink::faint, Align::Right});
    }
    const std::vector<StandingsRow> rows = scoreboardRows(board, traits);
    const auto fitting = static_cast<std::size_t>(std::max(2, floored(box.height / boardPitch)));
    const std::size_t shown = rows.size() > fitting ? fitting - 1 : rows.size();
    for (const StandingsRow& row : std::span(rows).first(shown)) {
        drawBoardRow(canvas, cutTop(box, boardPitch, 0), row, traits);
    }
    if (shown < rows.size()) {
        canvas.text(fmt::format("and {} more", rows.size() - shown), leftOf(cutTop(box, boardPitch, 0), 34),
                    {17, ink::faint});
    }
}

} // namespace

void drawScoreboardPanel(Canvas& canvas, Box box, const ClientFrame& frame) {
    const protocol::Scoreboard& board = frame.scoreboard.value();
    const mazerace::Stage& stage = board.stage;
    const ModeTraits& traits = traitsOf(frame.lobby.options.mode);
    canvas.panel(box, ink::brass, 0.96F);
    box = shrunk(box, 22, 14);

    const Box top = cutTop(box, 44, 4);
    const std::string floor = floorText(traits, stage.floor, stage.floorCount);
    canvas.text(floor, leftOf(top), {26, coinColour});
    drawBadge(canvas, "Live", leftOf(top, canvas.widthOf(floor, 26) + 14), ink::alarm);
    const bool over = board.tick >= stage.endsAt;
    canvas.text(clockText(board), rightOf(top), {over ? 28.0F : 38.0F, ink::bright, Align::Right});
    drawParagraph(canvas, cutBottom(box, 52, 2), whatIsComing(frame, traits, stage), 19, ink::bright);
    drawBoardRows(canvas, box, board, traits);
}

} // namespace mazerace::client
