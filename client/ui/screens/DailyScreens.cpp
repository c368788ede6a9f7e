#include "client/ui/screens/DailyScreens.hpp"

#include "client/look/words/TextFormat.hpp"
#include "client/ui/input/Bindings.hpp"
#include "client/ui/screens/results/ResultsTables.hpp"

namespace mazerace::client {
namespace {

constexpr std::array medalNames{"Gold", "Silver", "Bronze"};

std::string runTimeText(Tick ticks) {
    return raceTimeText(real(ticks) / ticksPerSecond);
}

/// The best that a time wins, from 0 for gold.
std::optional<std::size_t> medalFor(const std::optional<Medals>& medals, std::optional<Tick> time) {
    for (std::size_t medal = 0; medals && time && medal < medals->size(); ++medal) {
        if (*time <= medals->at(medal)) {
            return medal;
        }
    }
    return std::nullopt;
}

Rgba colourOfMedal(std::size_t medal) {
    return medalColour(static_cast<int>(medal) + 1);
}

void drawMedal(Canvas& canvas, Float2 centre, float radius, Rgba colour, bool won) {
    if (won) {
        canvas.glow(centre, Float2(radius, radius) * 2.2F, faded(colour, 0.35F));
    }
    canvas.star(centre, radius, 24, 1, colour);
    canvas.star(centre, radius * 0.84F, 24, 1, faded(ink::night, won ? 0.3F : 1));
    canvas.star(centre, radius * 0.66F, 5, 0.45F, won ? paler(colour, 0.6F) : faded(colour, 0.25F));
}

void drawMedals(const Page& page, Box box) {
    const std::optional<Medals>& medals = page.uiState.medals;
    const std::size_t won = medalFor(medals, page.frame().daily->best()).value_or(medalNames.size());
    const float width = box.width / real(medalNames.size());
    for (std::size_t medal = 0; medal < medalNames.size(); ++medal) {
        const float x = cutRight(box, width, 0).centre().x;
        drawMedal(page.canvas, {x, box.top + 32}, 28, colourOfMedal(medal), medal >= won);
        page.canvas.text(medalNames.at(medal), {x, box.top + 80}, {19, colourOfMedal(medal), Align::Centre});
        page.canvas.text(medals ? runTimeText(medals->at(medal)) : "…", {x, box.top + 106},
                         {24, ink::bright, Align::Centre});
    }
}

void drawTimeRow(Canvas& canvas, Box row, const char* label, const std::string& time, Rgba colour) {
    canvas.rectangle(row, faded(ink::brass, 0.1F));
    canvas.text(label, leftOf(row, 16), {21, ink::plain});
    canvas.text(time, rightOf(row, 16), {24, colour, Align::Right});
}

/// What came of the run that has just ended.
std::string verdictOn(const Page& page, std::optional<Tick> time) {
    const ClientFrame& frame = page.frame();
    if (!time) {
        return "A run counts when all three floors are finished.";
    }
    if (frame.receipt && !frame.receipt->stored) {
        return "This run could not be saved.";
    }
    if (frame.matchResults->seed != dailySeed(frame.daily->date)) {
        return "That run belongs to yesterday. Today has new mazes.";
    }
    const std::optional<std::size_t> medal = medalFor(page.uiState.medals, time);
    const std::string won = medal ? fmt::format("{}! ", medalNames.at(*medal)) : "";
    if (frame.receipt && !frame.receipt->newBests.empty()) {
        return won + "Your best today, and your new ghost.";
    }
    const Tick behind = *time - frame.daily->best().value_or(*time);
    return behind > 0 ? fmt::format("{}{:.2f} s behind your best.", won, real(behind) / ticksPerSecond) : won;
}

void drawLatestRun(const Page& page, Box box) {
    const DailyView& daily = *page.frame().daily;
    if (!page.frame().matchResults || daily.floors.empty()) {
        drawParagraph(page.canvas, box,
                      "Finish three floors, as fast as you can and as often as you like. Your best run comes back as a "
                      "ghost. The mazes change at midnight UTC.",
                      19, ink::plain);
        return;
    }
    const std::optional<Tick> time = daily.timeOf(dailyFloors);
    drawTimeRow(page.canvas, cutTop(box, 42, 4), "This run", time ? runTimeText(*time) : "Unfinished",
                time ? ink::bright : ink::faint);
    std::string floors;
    for (const auto& [floor, ticks] : daily.floors) {
        floors +=
            fmt::format("{}Floor {}: {}", floors.empty() ? "" : "  ·  ", floor, ticks ? runTimeText(*ticks) : "missed");
    }
    page.canvas.text(floors, cutTop(box, 28, 0).centre(), {17, ink::faint, Align::Centre, box.width});
    page.canvas.text(verdictOn(page, time), box.centre(), {20, coinColour, Align::Centre, box.width});
}

void drawLeaders(Canvas& canvas, Box box, const std::optional<protocol::DailyTimes>& times) {
    canvas.text("Today on this server", leftOf(cutTop(box, 22), 4), {19, coinColour});
    canvas.rectangle(box, faded(ink::brass, 0.05F));
    if (!times || times->rows.empty()) {
        drawParagraph(canvas, shrunk(box, 30, 0), times ? "Nobody has finished it yet." : "…", 20, ink::faint);
        return;
    }
    constexpr std::size_t mostRows = 11;
    const float pitch = box.height / mostRows;
    for (const protocol::DailyTimes::Row& leader :
         std::span(times->rows).first(std::min(times->rows.size(), mostRows))) {
        Box row = cutTop(box, pitch, 0);
        canvas.rectangle(row, faded(coinColour, leader.you ? 0.14F : 0));
        canvas.text(std::to_string(leader.rank), cutLeft(row, 44, 0).centre(),
                    {18, medalColour(leader.rank), Align::Centre});
        canvas.text(runTimeText(leader.ticks), rightOf(cutRight(row, 86, 0), 10), {19, coinColour, Align::Right});
        if (leader.bot) {
            drawBadge(canvas, "Bot", leftOf(cutRight(row, badgeWidth(canvas, "Bot"), 4)), ink::plain);
        }
        canvas.name(leader.name, leftOf(row), {19, leader.you ? ink::bright : ink::plain, Align::Left, row.width});
    }
}

/// Why a run would not start, or would not count.
std::string dailyWarning(const Page& page) {
    const ClientFrame& frame = page.frame();
    if (!frame.lobby.heldBecause.empty()) {
        return capitalised(frame.lobby.heldBecause);
    }
    const std::string& cause = frame.daily->times && page.uiState.notSavedBecause.empty()
                                   ? frame.daily->times->uncountedBecause
                                   : page.uiState.notSavedBecause;
    return cause.empty() ? "" : "Times are not kept: " + cause;
}

} // namespace

bool asksForRestart(const Settings& settings, const Command& command) {
    return !command.repeated && asksFor(settings, "respawn", command);
}

void offerRestart(const Page& page) {
    if (page.ui.command() && asksForRestart(page.settings, *page.ui.command())) {
        page.ui.useCommand();
        page.request(protocol::PlayDaily{});
    }
}

void showDailyPage(const Page& page) {
    const DailyView& daily = *page.frame().daily;
    const bool remote = page.uiState.sessionKind == SessionKind::Remote;
    Box body =
        openPanel(page.ui, {Screen::Daily, "Start", "Daily maze  ·  " + daily.date, {remote ? 920.0F : 600.0F, 530}});
    Box buttons = shrunk(cutBottom(body, buttonHeight, 4), remote ? 160 : 0, 0);
    const std::string warning = dailyWarning(page);
    page.canvas.text(warning.empty() ? keysOf(page).of("respawn") + " restarts a run at any time." : warning,
                     cutBottom(body, 32, 4).centre(),
                     {17, warning.empty() ? ink::faint : ink::alarm, Align::Centre, body.width});
    if (remote) {
        drawLeaders(page.canvas, cutRight(body, 330, 24), daily.times);
    }
    drawMedals(page, cutTop(body, 128, 10));
    const std::optional<Tick> best = daily.best();
    drawTimeRow(page.canvas, cutTop(body, 42), "Your best", best ? runTimeText(*best) : "None yet",
                best ? coinColour : ink::faint);
    drawLatestRun(page, body);

    if (button(page.ui, "Start", cutLeftHalf(buttons), page.frame().matchResults ? "Run again" : "Start")) {
        page.request(protocol::PlayDaily{});
    }
    if (backButton(page.ui, "Leave", buttons)) {
        page.action(remote ? UiAction(protocol::Request(protocol::LeaveRoom{})) : action::Leave{});
    }
}

void drawDailyClock(const Page& page) {
    Canvas& canvas = page.canvas;
    const Scene& scene = *page.frame().scene;
    const auto& stage = scene.view.stage;
    std::optional<Tick> time = page.frame().daily->timeOf(stage.floor - 1);
    if (time) {
        const float seconds = scene.ownStanding().finishSeconds.value_or(-scene.secondsToStart);
        *time += std::max(0, std::min(rounded(seconds * ticksPerSecond), stage.endsAt - stage.startsAt));
    }
    Box box{canvas.size().x / 2 - 130, canvas.size().y - 82, 260, 68};
    canvas.panel(box);
    box = shrunk(box, 16, 6);
    const Box top = cutTop(box, 34, 0);
    canvas.text(time ? runTimeText(*time) : "A floor was missed", time ? leftOf(top) : top.centre(),
                {time ? 28.0F : 21.0F, time ? ink::bright : ink::alarm, time ? Align::Left : Align::Centre});
    if (const std::optional<std::size_t> medal = medalFor(page.uiState.medals, time)) {
        drawMedal(canvas, rightOf(top, 86), 9, colourOfMedal(*medal), true);
        canvas.text(runTimeText(page.uiState.medals->at(*medal)), rightOf(top),
                    {19, colourOfMedal(*medal), Align::Right});
    }
    canvas.text(keysOf(page).of("respawn") + " restarts", box.centre(), {16, ink::faint, Align::Centre});
}

} // namespace mazerace::client
