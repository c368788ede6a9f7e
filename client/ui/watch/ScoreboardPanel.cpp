#include "client/ui/watch/ScoreboardPanel.hpp"

namespace mazerace::client {
namespace {

using BoardRow = protocol::Scoreboard::Row;

constexpr float boardPitch = 30;

float secondsBetween(Tick from, Tick to) {
    return real(to - from) / ticksPerSecond;
}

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

std::pair<std::string, sf::Color> progressOf(const Score& score, const mazerace::Stage& stage) {
    if (score.finishedAt) {
        return {raceTimeText(secondsBetween(stage.startsAt, *score.finishedAt)), exitColour};
    }
    if (score.isOut()) {
        return {"out", ink::alarm};
    }
    if (score.away) {
        return {"away", ink::faint};
    }
    return {score.lives ? livesText(*score.lives) : "", ink::plain};
}

void drawBoardRow(Canvas& canvas, Box line, const BoardRow& row, const ModeTraits& traits,
                  const mazerace::Stage& stage) {
    const Score& score = row.score;
    canvas.marker(row.racer.livery, cutLeft(line, 34, 0).centre(), 8);
    canvas.text(std::to_string(score.points), rightOf(cutRight(line, 90, 0), 8), {20, ink::bright, Align::Right});
    const auto [progress, colour] = progressOf(score, stage);
    canvas.text(progress, rightOf(cutRight(line, 100, 0)), {19, colour, Align::Right});
    const Box coins = cutRight(line, 90, 0);
    if (const auto drawPips = uiOf(traits).drawCoinPips) {
        drawPips(canvas, score.coins, rightOf(coins), 1);
    } else {
        canvas.text(stage.quota > 0 ? fmt::format("{}/{}", score.coins, stage.quota) : std::to_string(score.coins),
                    rightOf(coins), {19, stage.exitOpenWith(score.coins) ? exitColour : coinColour, Align::Right});
    }
    canvas.name(row.racer.name, leftOf(line), {20, score.away ? ink::faint : ink::plain, Align::Left, line.width});
}

void drawBoardRows(Canvas& canvas, Box box, const protocol::Scoreboard& board, const ModeTraits& traits) {
    Box heading = cutTop(box, 22, 0);
    for (const auto& [text, width] :
         {std::pair<std::string, float>("Points", 90), {"", 100}, {headingOf(traits.coinWord), 90}}) {
        canvas.text(text, rightOf(cutRight(heading, width, 0), 4), {15, ink::faint, Align::Right});
    }
    std::vector<BoardRow> rows = board.rows;
    std::ranges::stable_sort(rows, {}, [&](const BoardRow& row) {
        const Score& score = row.score;
        return std::tuple(traits.ranksByPoints ? -score.points : 0, score.finishedAt.value_or(maxTick), -score.coins,
                          -score.points);
    });
    const auto fitting = static_cast<std::size_t>(std::max(2, floored(box.height / boardPitch)));
    const std::size_t shown = rows.size() > fitting ? fitting - 1 : rows.size();
    for (const BoardRow& row : std::span(rows).first(shown)) {
        drawBoardRow(canvas, cutTop(box, boardPitch, 0), row, traits, board.stage);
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
    canvas.text(over ? "Results" : clockText(secondsBetween(std::max(board.tick, stage.startsAt), stage.endsAt)),
                rightOf(top), {over ? 28.0F : 38.0F, ink::bright, Align::Right});
    drawParagraph(canvas, cutBottom(box, 52, 2), whatIsComing(frame, traits, stage), 19, ink::bright);
    drawBoardRows(canvas, box, board, traits);
}

} // namespace mazerace::client
