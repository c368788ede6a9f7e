#include "client/modes/spelunk/SpelunkHud.hpp"

#include "client/modes/spelunk/DoorContact.hpp"
#include "client/modes/spelunk/PrizeSymbols.hpp"
#include "client/modes/spelunk/SpelunkUi.hpp"
#include "client/ui/hud/Minimap.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"
#include "common/modes/spelunk/SpelunkRules.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::client {
namespace {

static_assert(spelunk::bosses.size() == keycardCount);

const Rgba phosphorColour{96, 232, 208};
constexpr float unlitOpacity = 0.11F;

/// A panel with the lines of a tube's screen.
void drawTube(Canvas& canvas, Box box, Rgba edge) {
    constexpr float pitch = 4;
    canvas.panel(box, edge);
    for (int line = 1; real(line + 1) * pitch <= box.height; ++line) {
        canvas.rectangle({box.left + 3, box.top + real(line) * pitch, box.width - 6, 1}, faded(edge, 0.06F));
    }
}

void drawSevenSegments(Canvas& canvas, Box box, std::optional<int> digit) {
    // Clockwise from the top, and then the middle.
    constexpr std::array lit{0x3fU, 0x06U, 0x5bU, 0x4fU, 0x66U, 0x6dU, 0x7dU, 0x07U, 0x7fU, 0x6fU};
    constexpr float stroke = 3;
    const float rise = (box.height - 3 * stroke) / 2;
    const auto across = [&](float top) { return Box{box.left + stroke - 1, top, box.width - 2 * stroke + 2, stroke}; };
    const auto down = [&](float left, bool lower) {
        return Box{left, box.top + stroke - 1 + (lower ? rise + stroke : 0), stroke, rise + 2};
    };
    const float right = box.right() - stroke;
    unsigned bits = digit ? lit.at(static_cast<std::size_t>(*digit)) : 0;
    for (const Box segment : {across(box.top), down(right, false), down(right, true), across(box.bottom() - stroke),
                              down(box.left, true), down(box.left, false), across(box.top + stroke + rise)}) {
        canvas.rectangle(segment, faded(artifactColour, (bits & 1U) != 0 ? 1 : unlitOpacity));
        bits >>= 1U;
    }
}

void drawCounter(Canvas& canvas, Box box, int value) {
    constexpr int places = 6;
    value = std::clamp(value, 0, 999'999);
    for (int place = 0; place < places; ++place, value /= 10) {
        drawSevenSegments(canvas, cutRight(box, 16, 5),
                          value > 0 || place == 0 ? std::optional(value % 10) : std::nullopt);
    }
}

void drawHullCells(Canvas& canvas, Box box, Gauge hull, Rgba colour) {
    constexpr int cells = 20;
    const float pitch = (box.width + 2) / cells;
    for (int cell = 0; cell < cells; ++cell) {
        const float share = (real(cell) + 0.01F) / cells;
        const Rgba lost = share < hull.lately ? ink::bright : faded(colour, unlitOpacity);
        canvas.rectangle(cutLeft(box, pitch - 2, 2), share < hull.level ? colour : lost);
    }
}

/// The slots of the keycards and the artifact, over what to do next.
void drawPrizeRack(Canvas& canvas, Box box, const Scene& scene, std::string_view task, float sincePrize) {
    constexpr float gap = 6;
    drawTube(canvas, box, phosphorColour);
    box = shrunk(box, 12, 10);
    Box rack = cutTop(box, 52, 6);
    const float width = (rack.width - keycardCount * gap) / (keycardCount + 1);
    for (int rank = 0; rank <= keycardCount; ++rank) {
        const Box slot = cutLeft(rack, width, gap);
        const Rgba colour = colourOfPrize(rank);
        const bool held = rank < scene.coins;
        const float hop = rank == scene.coins - 1 ? saturate(sincePrize / 0.6F) : 1;
        canvas.gradient(slot, faded(colour, 0.05F), faded(colour, held ? 0.9F - 0.5F * hop : 0.1F));
        canvas.rectangle({slot.left, slot.bottom() - 2, slot.width, 2}, faded(colour, held ? 1 : 0.35F));
        if (held) {
            canvas.sprite(prizeFrame(rank), slot.centre() - Float2(0, 1 + 36 * hop * (1 - hop)), 3);
        } else {
            drawPrizeSign(canvas, rank, slot.centre(), 11, faded(colour, 0.45F));
            drawPrizeSign(canvas, rank, slot.centre(), 7.5F, ink::night);
        }
    }
    const float size = canvas.widthOf(task, 17) > box.width + 8 ? 15.5F : 17;
    canvas.text(task, leftOf(box),
                {size, paler(goalColour(QuestGoal::of(scene.view)), 0.45F), Align::Left, box.width + 8});
}

std::string checkpointName(const Scene& scene) {
    const int doors = scene.view.own.read<Ship>().doorsPassed;
    return doors > 0 ? rankedName(doors - 1, "door") : "start";
}

Box bossBarBox(const Canvas& canvas, Box instruments) {
    constexpr float height = 50;
    const float left = instruments.right() + combatPanelGap;
    const float width = std::min(minimapBox(canvas).left - combatPanelGap - left, 430.0F);
    if (width < 320) { // An audience's pane.
        return {hudMargin, instruments.top - combatPanelGap - height, 360, height};
    }
    return {std::max(left, (canvas.size().x - width) / 2), instruments.bottom() - height, width, height};
}

Banner ownBulletin(const Scene& scene, const SceneEvent& own) {
    const int rank = own.event.amount;
    if (own.event.kind == event::checkpoint) {
        return {"Checkpoint", "You now restart at the " + rankedName(rank, "door"), cardColour(rank)};
    }
    if (own.event.kind == event::prizeTaken) {
        return rank < keycardCount ? Banner{"The " + rankedName(rank, "card") + " is yours",
                                            "It opens the " + rankedName(rank, "door"), cardColour(rank)}
                                   : Banner{"The artifact is yours", "The exit is open: fly it out", artifactColour};
    }
    for (const SceneThing& shown : scene.things) {
        if (const Door door = Door::from(shown.thing); bouncedOff(own, shown) && !door.opensWith(scene.coins)) {
            return {"Locked", "This door needs the " + rankedName(door.rank, "card"), cardColour(door.rank)};
        }
    }
    return {};
}

} // namespace

std::string taskOf(const Scene& scene, bool enemies) {
    const QuestGoal goal = QuestGoal::of(scene.view);
    if (scene.finished) {
        return "Out, with the artifact";
    }
    if (goal.kind == kind::exit) {
        return "Fly the artifact to the exit";
    }
    if (goal.kind == kind::door) {
        return "Fly through the " + goalName(goal);
    }
    const auto prize = std::ranges::find_if(scene.things, [&](const SceneThing& each) { return goal.is(each.thing); });
    if (goal.kind == kind::keycard && (prize != scene.things.end() ? Prize::from(prize->thing).guarded : enemies)) {
        const std::string_view title =
            speciesOf(spelunk::bosses.at(static_cast<std::size_t>(goal.rank) % keycardCount)).title;
        return fmt::format("Beat the {} for the {}", title.substr(title.find(' ') + 1), goalName(goal));
    }
    return "Find the " + goalName(goal);
}

void Bulletins::advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) {
    age += elapsed;
    sincePrize += elapsed;
    for (const SceneEvent& each : events) {
        Banner news;
        if (each.self) {
            news = ownBulletin(scene, each);
            sincePrize = each.event.kind == event::prizeTaken ? 0 : sincePrize;
        } else if (each.event.kind == event::finished && !std::exchange(rivalOut, true)) {
            news = {each.name + " is out", fmt::format("You have {} to follow", clockText(scene.secondsLeft)),
                    coinColour};
        } else if (each.event.kind == event::quotaMet && !rivalOut && sincePrize > 4) {
            news = {each.name + " has the artifact",
                    scene.coins >= scene.view.stage.quota ? "The first out wins" : "There is still one for you",
                    artifactColour};
        }
        if (!news.text.empty()) { // A ship that keeps knocking at a door must not make the words blink.
            age = news.detail == latest.detail && opacity() > 0 ? std::min(age, 0.2F) : 0;
            latest = news;
        }
    }
}

void BossTracker::advance(const std::vector<SceneEnemy>& enemies, float elapsed) {
    secondsLeft -= elapsed;
    const auto awake =
        std::ranges::find_if(enemies, [](const SceneEnemy& each) { return isBoss(each.kind) && each.phase > 0; });
    if (awake != enemies.end()) {
        health = awake->id == boss.id ? health : Gauge{awake->health};
        boss = *awake;
        secondsLeft = boss.pose == Pose::Dying ? 0 : holdSeconds;
    }
    health.advance(boss.pose == Pose::Dying ? 0 : boss.health, elapsed);
    opacity = approach(opacity, secondsLeft > 0 ? 1 : 0, elapsed / 0.5F);
}

Label BossTracker::armourRemark() const {
    if (speciesOf(boss.kind).armourPercent == 0) {
        return {};
    }
    return boss.pose != Pose::Recovering ? Label{"Its armour opens after it rams", ink::plain}
                                         : Label{"Its armour is open: fire!", coinColour};
}

void SpelunkHud::advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) {
    CombatHud::advance(scene, events, elapsed);
    m_bulletins.advance(scene, events, elapsed);
    m_boss.advance(combatSceneOf(scene.things).enemies, elapsed);
}

void SpelunkHud::draw(const HudView& view) const {
    const auto& [canvas, scene, renderer, frame, room, occlusion] = view;
    const Box rack{hudMargin, hudMargin, 292, 100};
    const Box instruments{hudMargin, canvas.size().y - hudMargin - vitalsSize.y, vitalsSize.x, vitalsSize.y};
    drawNoises(view);
    const bool enemies = frame != nullptr && frame->lobby.options.enemies; // The audience knows of every card.
    drawPrizeRack(canvas, view.fadeOver(rack), scene, taskOf(scene, enemies), m_bulletins.sincePrize);
    drawInstruments(view, view.fadeOver(instruments));
    if (!scene.finished) {
        drawReminder(view, rack, spelunkHints(keys()));
        const Box bar = bossBarBox(canvas, instruments);
        if (m_boss.opacity > 0) {
            drawBossBar(canvas, view.fadeOver(bar, m_boss.opacity), m_boss.boss.kind, m_boss.health,
                        m_boss.armourRemark());
        }
        if (m_bulletins.opacity() > 0) {
            const Banner& news = m_bulletins.latest;
            Box box = shrunk(bar, 0, -5);
            box.top -= 5 + (box.height - 4) * smoothStep(0, 1, m_boss.opacity);
            canvas.panel(view.fadeOver(box, m_bulletins.opacity()), news.colour, 0.8F);
            canvas.text(news.text, box.centre() - Float2(0, 11),
                        {24, paler(news.colour, 0.3F), Align::Centre, box.width - 12});
            canvas.text(news.detail, box.centre() + Float2(0, 15), {17, ink::bright, Align::Centre, box.width - 12});
        }
    }
    Banner{"Destroyed", "Back to the " + checkpointName(scene) + ", with nothing lost", ink::alarm}.draw(view,
                                                                                                         fallen());
}

/// The hull, the score, and where a restart leads.
void SpelunkHud::drawInstruments(const HudView& view, Box box) const {
    Canvas& canvas = view.canvas;
    const Scene& scene = view.scene;
    const float beat = alarm(scene, view.renderer.comfort());
    const Rgba colour = beat > 0 || scene.self.stunned ? ink::alarm : phosphorColour;
    drawTube(canvas, box, colour);
    canvas.rectangle(shrunk(box, 3, 3), faded(ink::alarm, 0.22F * beat));
    box = shrunk(box, 12, 9);
    const auto row = [&](const char* label, float height) {
        Box line = cutTop(box, height, 7);
        canvas.text(label, leftOf(cutLeft(line, 54, 0)), {15, colour});
        return line;
    };
    const bool shielded = shieldedAt(scene.view.walker, scene.view.tuning, scene.view.tick);
    drawHullCells(canvas, row("HULL", 17), health(), shielded ? shieldColour : colour);
    drawCounter(canvas, row("SCORE", 27), scene.ownStanding().points);
    if (scene.finished) {
        canvas.text("Out of the pyramid", rightOf(box), {15, ink::faint, Align::Right, box.width});
        return;
    }

    drawKeycap(canvas, keys().of("respawn"), box, Align::Left, 0, 0.6F);
    const std::string place = checkpointName(scene);
    const std::string way = place == "start" ? "Back to " : "To "; // "To start" would read as "to begin".
    canvas.text((keys().settings == nullptr ? "Restarts at the " : way) + place, rightOf(box),
                {15, ink::faint, Align::Right, box.width});
}

} // namespace mazerace::client
