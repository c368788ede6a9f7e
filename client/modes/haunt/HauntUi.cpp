#include "client/modes/haunt/HauntClient.hpp"
#include "client/modes/haunt/HauntLook.hpp"
#include "client/modes/haunt/HauntScene.hpp"
#include "client/ui/hud/ModeHud.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"
#include "common/modes/haunt/HauntRules.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::client {
namespace {

/// Empty while there is nothing to say.
Banner hauntBanner(const Scene& scene, const SceneHaunt& haunt) {
    using State = SceneHaunt::State;
    const std::string livesLeft = haunt.lives == 1 ? "This is your last life" : livesText(haunt.lives) + " left";
    if (haunt.lives == 0) {
        return {"Game over", countText(scene.ownStanding().points, "point"), ink::alarm};
    }
    if (haunt.state == State::Caught) {
        return {"Caught", livesLeft, ink::alarm};
    }
    if (scene.phase == Scene::Phase::FloorOver && haunt.dotsLeft > 0) {
        return {"Out of time", livesLeft, ink::alarm};
    }
    if (scene.phase != Scene::Phase::Racing || scene.finished) {
        return {};
    }
    if (haunt.state == State::Cleared) {
        return {"Cleared!", "The side tunnels are portals now", exitColour};
    }
    if (haunt.state == State::Ready && scene.secondsToStart < -0.8F) {
        return {"Ready", "Choose a way", coinColour};
    }
    return {};
}

/// A row of lives that ends at `right`, with a trace of each that is lost.
void drawLives(Canvas& canvas, int lives, Float2 right, float zoom, float opacity) {
    const int slots = std::clamp(lives, haunt::lives, 2 * haunt::lives);
    for (int life = 0; life < slots; ++life) {
        canvas.sprite(lifeFrame(), right - Float2((real(slots - life) - 0.5F) * 12 * zoom, 0), zoom,
                      faded(life < lives ? white : Rgba(52, 60, 120), opacity));
    }
}

/// The score, the lives, what there is to do, and a banner for each state of the game.
class HauntHud final : public ModeHud {
public:
    void advance(const Scene& scene, const std::vector<SceneEvent>& /*events*/, float elapsed) override {
        constexpr float clearedSeconds = 2; // The player still has to steer.
        const float points = real(scene.ownStanding().points);
        const float shown = m_points.value_or(points);
        m_points = approach(shown, points, elapsed * (100 + 8 * std::abs(points - shown)));

        const SceneHaunt haunt = hauntOf(scene.view);
        m_sinceCleared = haunt.state == SceneHaunt::State::Cleared ? m_sinceCleared + elapsed : 0;
        const Banner wanted = m_sinceCleared < clearedSeconds ? hauntBanner(scene, haunt) : Banner{};
        m_banner = m_bannerOpacity <= 0 || wanted.text == m_banner.text ? wanted : m_banner;
        m_bannerOpacity =
            approach(m_bannerOpacity, !wanted.text.empty() && wanted.text == m_banner.text ? 1 : 0, elapsed / 0.2F);
    }

    void draw(const HudView& view) const override {
        const Rgba frightInk{150, 176, 255};
        Canvas& canvas = view.canvas;
        const SceneHaunt haunt = hauntOf(view.scene.view);
        const float fright = frightSecondsLeft(view.scene.view.stage, view.scene.tick);
        const Rgba edge = fright > 0 ? frightInk : ink::brass;
        const Box panel = view.fadeOver({hudMargin, hudMargin, 252, 96});
        canvas.panel(panel, haunt.dotsLeft == 0 ? exitColour : edge);
        Box row = shrunk(panel, 16, 12);
        const Box top = cutTop(row, 42, 4);
        canvas.text(std::to_string(rounded(m_points.value_or(0))), leftOf(top), {36, coinColour});
        drawLives(canvas, haunt.lives, rightOf(top), 2.5F, 1);
        if (haunt.dotsLeft == 0) {
            canvas.text("The portals are open", leftOf(row), {19, exitColour});
        } else if (fright > 0) {
            canvas.sprite(orbFrame(0), cutLeft(row, 24, 6).centre(), 2);
            Gauge{fright / std::max(haunt.frightSeconds, 1.0F)}.draw(canvas, shrunk(row, 0, 7), frightInk);
        } else {
            canvas.sprite(dotFrame(), cutLeft(row, 24, 6).centre(), 2);
            canvas.text(countText(haunt.dotsLeft, "dot") + " left", leftOf(row), {19, ink::plain});
        }
        m_banner.draw(view, smoothStep(0, 1, m_bannerOpacity));
    }

private:
    std::optional<float> m_points; ///< As shown. They count up.
    Banner m_banner;
    float m_bannerOpacity = 0;
    float m_sinceCleared = 0;
};

void drawHauntStanding(Canvas& canvas, const SceneStanding& row, Box& line, Label& score) {
    drawLives(canvas, row.lives.value_or(0), rightOf(cutRight(line, 50, 0), 4), 1.25F, row.away ? 0.4F : 1);
    score = {std::to_string(row.points), row.finishSeconds ? exitColour : coinColour};
}

std::string soloVerdict(const ResultsView& results) {
    if (results.rows.size() != 1) {
        return {};
    }
    return results.rows.front().floorsFinished < results.floor ? "Game over" : "All clear!";
}

void drawHauntHowTo(const Page& page, Box box) {
    drawHowTo(page, box, "How to play",
              {{lifeFrame(), "Turn with " + keysOf(page).steering("the stick"), "An early turn waits for its opening."},
               {dotFrame(), "Eat every dot", "Then the side tunnels lead on."},
               {orbFrame(0), "An orb turns the tables", "Each ghost is worth twice the last."},
               {ghostIconFrame(GhostRole::Chaser), "The Chaser", "It follows you."},
               {ghostIconFrame(GhostRole::Ambusher), "The Ambusher", "It heads for where you are going."},
               {ghostIconFrame(GhostRole::Flanker), "The Flanker", "It closes in opposite the Chaser."},
               {ghostIconFrame(GhostRole::Drifter), "The Drifter", "It chases from afar, then shies."}});
}

void reportHaunt(nlohmann::ordered_json& line, const Scene& scene) {
    constexpr std::array states{"ready", "playing", "caught", "cleared", "game_over"};
    const SceneHaunt haunt = hauntOf(scene.view);
    line["state"] = states.at(static_cast<std::size_t>(haunt.state));
    line["lives"] = haunt.lives;
    line["dots_left"] = haunt.dotsLeft;
    line["points"] = scene.ownStanding().points;
    line["ghosts"] = nlohmann::ordered_json::array();
    for (const SceneGhost& ghost : ghostsOf(scene.things, scene.view.stage, scene.tick)) {
        line["ghosts"].push_back({{"role", nameOf(ghost.look.role)},
                                  {"state", nameOf(ghost.look.state)},
                                  {"x", toTenths(ghost.centre.x)},
                                  {"y", toTenths(ghost.centre.y)}});
    }
}

} // namespace

const ModeUi& hauntUi() {
    static const ModeUi ui{
        .makeHud = []() -> std::unique_ptr<ModeHud> { return std::make_unique<HauntHud>(); },
        .briefing = [](const Scene&) -> std::string { return "Eat every dot, then take a side tunnel"; },
        .followCaption = "left to follow",
        .finishBanner = [](const Scene&) -> std::string { return "Through the portal"; },
        .standingsWidth = 292,
        .scoreIsPoints = true,
        .drawStanding = drawHauntStanding,
        .watchColumns = {132, 70, 6},
        .longScores = true,
        .gainedHeading = "Bonus",
        .verdict = soloVerdict,
        .epilogue = [](const ResultsView& results) { return fmt::format("The game ended in maze {}", results.floor); },
        .pitchWithoutEnemies = "The pure maze game: no ghosts, and only the dots to find.",
        .lobbyTip = "Eat an orb, and for a while you can eat the ghosts.",
        .sizesByFloor = false,
        .drawHowTo = drawHauntHowTo,
        .howToHeight = 532,
        .report = reportHaunt};
    return ui;
}

} // namespace mazerace::client
