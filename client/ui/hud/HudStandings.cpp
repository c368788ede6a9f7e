#include "client/ui/hud/HudStandings.hpp"

namespace mazerace::client {
namespace {

constexpr float standingHeight = 26;
constexpr std::size_t standingLines = 9; ///< A full room's ghosts, and the player.

/// There is no column for them until somebody has some.
float pointsWidth(const Canvas& canvas, const Scene& scene) {
    const auto most = std::ranges::max_element(scene.standings, {}, &SceneStanding::points);
    const bool shown = most != scene.standings.end() && most->points > 0 && !uiOf(*scene.traits).scoreIsPoints;
    return shown ? canvas.widthOf(fmt::format("{} pt", most->points), 17) + 12 : 0;
}

void drawStanding(Canvas& canvas, const SceneStanding& row, const Scene& scene, Box line) {
    const int quota = scene.view.stage.quota;
    const float y = line.centre().y;
    const float opacity = row.away ? 0.4F : 1;
    if (row.self) {
        canvas.rectangle(line, faded(liveryColour(row.livery), 0.14F));
    }
    if (const float width = pointsWidth(canvas, scene); width > 0) {
        canvas.text(fmt::format("{} pt", row.points), rightOf(cutRight(line, width, 0), 8),
                    {17, faded(ink::plain, opacity), Align::Right});
    }
    Label score{quota > 0 ? fmt::format("{}/{}", row.coins, quota) : "", row.coins >= quota ? exitColour : coinColour};
    if (row.finishSeconds) {
        score = {raceTimeText(*row.finishSeconds), exitColour};
    } else if (row.away) {
        score.text = "away";
    }
    if (const auto drawOwn = uiOf(*scene.traits).drawStanding) {
        drawOwn(canvas, row, line, score);
    }
    canvas.text(placeText(row.place, scene.standings.back().place, scene.standings.size()), {line.left + 16, y},
                {17, ink::faint, Align::Centre});
    canvas.marker(row.livery, {line.left + 41, y}, 8, opacity);
    canvas.name(row.self ? "You" : row.name, {line.left + 58, y},
                {20, faded(row.self ? ink::bright : ink::plain, opacity), Align::Left,
                 line.width - 76 - canvas.widthOf(score.text, 19)});
    canvas.text(score.text, {line.right() - 9, y}, {19, faded(score.colour, opacity), Align::Right});
}

} // namespace

std::vector<SceneStanding> shownStandings(const std::vector<SceneStanding>& all) {
    return topAndSelf(all, all.size() > standingLines ? standingLines - 1 : standingLines);
}

Box standingsBox(const HudView& view) {
    constexpr float usualName = 96;
    const std::vector<SceneStanding>& all = view.scene.standings;
    float widestName = usualName;
    for (const SceneStanding& row : shownStandings(all)) {
        widestName = std::max(widestName, row.self ? 0 : view.canvas.widthOf(row.name, 20));
    }
    const float width = std::min(uiOf(*view.scene.traits).standingsWidth + pointsWidth(view.canvas, view.scene) +
                                     std::min(widestName - usualName, 100.0F),
                                 view.room);
    return {view.canvas.size().x - hudMargin - width, hudMargin, width,
            16 + standingHeight * real(std::clamp<std::size_t>(all.size(), 1, standingLines))};
}

void drawStandings(Canvas& canvas, const Scene& scene, Box box) {
    canvas.panel(box);
    box = shrunk(box, 6, 8);
    const std::vector<SceneStanding> rows = shownStandings(scene.standings);
    for (const SceneStanding& row : rows) {
        drawStanding(canvas, row, scene, cutTop(box, standingHeight, 0));
    }
    if (rows.size() < scene.standings.size()) {
        canvas.text(fmt::format("and {} more", scene.standings.size() - rows.size()), leftOf(box, 58),
                    {17, ink::faint});
    }
}

} // namespace mazerace::client
